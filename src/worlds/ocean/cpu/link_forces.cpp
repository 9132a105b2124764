#include "ocean/cpu/link_forces.hpp"

namespace biotope::ocean {
namespace {

void copy_end(LinkBatch::End& end, u32 index, const Bodies& bodies, u32 row) {
  const bool is_rock = row == NO_HANDLE;
  end.velocity_x[index] = is_rock ? 0 : bodies.velocity_x[row];
  end.velocity_y[index] = is_rock ? 0 : bodies.velocity_y[row];
  end.mass[index] = is_rock ? 0 : bodies.mass[row];
  end.links[index] = is_rock ? 1 : bodies.links[row];
}

Shove force_in(const LinkBatch::Forces& forces, u32 index) {
  return {forces.x[index], forces.y[index]};
}

}  // namespace

LinkForces::LinkForces(Sea& sea, const Kernels& kernels, Tile& tile)
    : sea_(sea), kernels_(kernels), tile_(tile) {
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
  const u32 next = link.other == NO_HANDLE ? NO_HANDLE : bodies.first_link[link.other_row];
  const Place onward = next == NO_HANDLE ? to : sea_.far_end(sea_.links[next]);
  onward_row_[index] = next == NO_HANDLE ? NO_HANDLE : sea_.links[next].other_row;
  const Place middle = halfway(from, to);
  batch_.handle[index] = handle;
  batch_.middle_x[index] = middle.x;
  batch_.middle_y[index] = middle.y;
  batch_.way_x[index] = as_whole(to.x - from.x);
  batch_.way_y[index] = as_whole(to.y - from.y);
  batch_.onward_x[index] = as_whole(onward.x - to.x);
  batch_.onward_y[index] = as_whole(onward.y - to.y);
  batch_.length[index] = link.length;
  batch_.target[index] = link.target;
  batch_.strength[index] = link.strength;
  batch_.rod[index] = as_whole(link.rod);
  batch_.driven[index] = as_whole(link.driven);
  copy_end(batch_.owner, index, bodies, link.owner_row);
  copy_end(batch_.other, index, bodies, link.other_row);
}

void LinkForces::apply(u32 index) {
  if (batch_.broken[index] != 0) {
    tile_.broken_links.push_back(batch_.handle[index]);
    return;
  }
  Bodies& bodies = sea_.bodies;
  Link& link = sea_.links[batch_.handle[index]];
  const u32 owner = link.owner_row;
  const u32 other = link.other_row;
  link.length = batch_.length[index];
  if (sea_.water.moves())
    tile_.add_to_water(sea_.water, batch_.node[index], force_in(batch_.on_water, index),
                       batch_.load[index]);
  i32 carried = 0;
  if (other != NO_HANDLE) {
    if (bodies.tag[owner] == bodies.tag[other]) {
      carried = carried_energy(&sea_.laws, bodies.energy[other], bodies.links[other],
                               bodies.capacity[owner] - bodies.energy[owner], bodies.links[owner]);
    }
    tile_.add_to_body(bodies, other, force_in(batch_.on_other, index), -carried);
  }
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
    kernels_.pull(sea_, batch_);
    for (u32 index = 0; sea_.water.moves() && index < batch_.count; ++index)
      __builtin_prefetch(&sea_.water.stirring[batch_.node[index]]);
    for (u32 index = 0; index < batch_.count; ++index) apply(index);
    more = batch_.count == LinkBatch::capacity;
    batch_.count = 0;
  }
}

}  // namespace biotope::ocean
