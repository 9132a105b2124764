// The phase `touch` for one tile: contacts, the forces of links, and meetings.
#include <algorithm>
#include <functional>
#include <numeric>

#include "ocean/cpu/prefetch.hpp"
#include "ocean/cpu/tiling.hpp"
#include "ocean/phases/contact.h"
#include "ocean/physics/bodies.h"
#include "ocean/state/effects.h"

namespace biotope::ocean {
namespace {

void copy_end(LinkBatch::End& end, u32 index, const Bodies& bodies, u32 row) {
  const bool is_rock = row == NO_HANDLE;
  end.velocity_x[index] = is_rock ? 0 : bodies.velocity_x[row];
  end.velocity_y[index] = is_rock ? 0 : bodies.velocity_y[row];
  end.mass[index] = is_rock ? 0 : bodies.mass[row];
  end.links[index] = is_rock ? 1 : bodies.links[row];
}

FixedVector force_in(const LinkBatch::Forces& forces, u32 index) {
  return {forces.x[index], forces.y[index]};
}

/// One step of a tile's links: springs, bending, drag, strokes and shared energy.
class LinkForces {
 public:
  LinkForces(const SeaView& view, Tile& tile);

  /// Goes on through the tile's links, up to one whose owner lies at or past `end_row`.
  void pull_up_to(u32 end_row);

 private:
  void add(u32 handle);
  void apply(u32 index);

  const SeaView& view_;
  Sea& sea_;
  const CpuKernels& kernels_;
  Tile& tile_;
  std::size_t next_ = 0;
  LinkBatch batch_ = {};
  LinkBatch::Column<u32> onward_row_ = {};
};

LinkForces::LinkForces(const SeaView& view, Tile& tile)
    : view_(view), sea_(*view.host), kernels_(view.context->kernels), tile_(tile) {
  // Kernels compute whole vectors, so the lanes past the last link must hold a harmless one.
  batch_.owner.mass.fill(1);
  batch_.owner.links.fill(1);
  batch_.other.links.fill(1);
}

void LinkForces::add(u32 handle) {
  const Bodies& bodies = sea_.bodies;
  const Link& link = sea_.links[handle];
  const u32 index = batch_.count++;
  const Place from = bodies.place(link.owner_row);
  const Place to = sea_.far_end(link);
  // A link with none after it stands in for that itself, which bends nothing and saves a branch.
  const u32 first = link.other == NO_HANDLE ? NO_HANDLE : bodies.first_link[link.other_row];
  const Link& next = sea_.links[first ^ ((first ^ handle) & -u32{first == NO_HANDLE})];
  const Place onward = sea_.far_end(next);
  onward_row_[index] = next.other_row;
  batch_.handle[index] = handle;
  batch_.current_x[index] = bodies.current_x[link.owner_row];
  batch_.current_y[index] = bodies.current_y[link.owner_row];
  batch_.drag_share[index] = bodies.drag_share[link.owner_row];
  batch_.delta_x[index] = as_signed(to.x - from.x);
  batch_.delta_y[index] = as_signed(to.y - from.y);
  batch_.onward_x[index] = as_signed(onward.x - to.x);
  batch_.onward_y[index] = as_signed(onward.y - to.y);
  batch_.length[index] = link.length;
  batch_.target[index] = link.target;
  batch_.strength[index] = link.strength;
  batch_.rod[index] = as_signed(link.rod);
  batch_.driven[index] = as_signed(link.driven);
  copy_end(batch_.owner, index, bodies, link.owner_row);
  copy_end(batch_.other, index, bodies, link.other_row);
}

void LinkForces::apply(u32 index) {
  if (batch_.broken[index] != 0) {
    cut_link(&view_, batch_.handle[index]);
    return;
  }
  Bodies& bodies = sea_.bodies;
  Link& link = sea_.links[batch_.handle[index]];
  const u32 owner = link.owner_row;
  const u32 other = link.other_row;
  link.length = batch_.length[index];
  const DeferredDrag drag = {owner, force_in(batch_.on_water, index),
                             couples_at(view_.step.number) ? batch_.load[index] : 0};
  if (sea_.water.moves() && tile_.solids.holds(owner)) {
    add_drag(bodies, drag);
  } else if (sea_.water.moves()) {
    tile_.deferred_drags.push_back(drag);
  }
  const i32 carried = carried_energy(&view_, &link);
  if (other != NO_HANDLE)
    tile_.add_to_body(bodies, other, force_in(batch_.on_other, index), -carried);
  tile_.add_to_body(bodies, owner, force_in(batch_.on_owner, index), carried);
  if (onward_row_[index] != NO_HANDLE)
    tile_.add_to_body(bodies, onward_row_[index], force_in(batch_.on_onward, index));
}

[[gnu::flatten]] void LinkForces::pull_up_to(u32 end_row) {
  constexpr std::size_t look_ahead = 32;
  const std::vector<u32>& handles = tile_.links;
  for (bool more = true; more;) {
    for (; next_ < handles.size() && batch_.count < LinkBatch::capacity; ++next_) {
      if (next_ + look_ahead < handles.size())
        __builtin_prefetch(&sea_.links[handles[next_ + look_ahead]]);
      const Link& link = sea_.links[handles[next_]];
      if (link.owner_row >= end_row) break;
      if (link.owner != NO_HANDLE) add(handles[next_]);
    }
    if (batch_.count == 0) return;
    kernels_.pull(sea_.laws, batch_);
    for (u32 index = 0; index < batch_.count; ++index) apply(index);
    more = batch_.count == LinkBatch::capacity;
    batch_.count = 0;
  }
}

/// Most pairs do nothing to each other. Sifting them out first spares the branches.
[[gnu::flatten]] void meet_touching(const SeaView& sea, Tile& tile) {
  u32* near = tile.meeting_near.rows.data();
  u32* far = tile.meeting_far.rows.data();
  const u32 pairs = tile.meeting_near.size;
  u32 count = 0;
  for (u32 index = 0; index < pairs; ++index) {
    const u32 a = near[count] = near[index];
    const u32 b = far[count] = far[index];
    count += may_meet(&sea.bodies, a, b) ? 1 : 0;
  }
  tile.meeting_near.size = tile.meeting_far.size = 0;
  for (u32 index = 0; index < count; ++index) {
    meet(&sea, near[index], far[index]);
    meet(&sea, far[index], near[index]);
  }
}

}  // namespace

void touch_bodies(const SeaView& sea, Tile& tile) {
  const Grid& grid = sea.context->grid;
  const Bodies& bodies = sea.host->bodies;
  const bool has_links = tile.links.size() * 64 > tile.solids.size();
  std::size_t fetched = tile.solids.first;
  std::size_t fetched_for_links = tile.solids.first;
  LinkForces links(sea, tile);
  for (u32 first = 0; first < tile.near.size; first += longest_stretch) {
    const u32 end = std::min(first + longest_stretch, tile.near.size);
    const u32 last_row = std::min(tile.near.rows[end - 1], tile.solids.end);
    const u32 wanted = grid.outgrows_cache() ? last_row + 2 * grid.band_length() : 0;
    prefetch_up_to(fetched, wanted, tile.packed_discs, bodies.x, bodies.y, bodies.velocity_x,
                   bodies.velocity_y, bodies.radius, bodies.mass, bodies.tag, bodies.force_x,
                   bodies.force_y);
    sea.context->kernels.collide(sea, tile, first, end);
    if (has_links) {
      prefetch_up_to(fetched_for_links, wanted, bodies.energy, bodies.gain, bodies.capacity,
                     bodies.links, bodies.first_link, bodies.traits, bodies.current_x,
                     bodies.current_y, bodies.drag_share, bodies.owed_x, bodies.owed_y);
    }
    links.pull_up_to(last_row);
    meet_touching(sea, tile);
  }
  links.pull_up_to(NO_HANDLE);
  if (sea.host->cell_count() == 0) return;
  for (u32 first = tile.solids.first; first < tile.solids.end; first += widest_vector) {
    const u32* traits = &bodies.traits[first];
    if ((std::reduce(traits, traits + widest_vector, 0U, std::bit_or<>()) & TRAIT_SEEKS_ROCK) == 0)
      continue;
    for (u32 row = first; row < first + widest_vector; ++row) reach_for_rock(&sea, row);
  }
}

}  // namespace biotope::ocean
