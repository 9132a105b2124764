// The reference: each kernel as the plainest loop over its rule.
#include <utility>

#include "ocean/cpu/kernels.hpp"
#include "ocean/physics/bodies.h"

namespace biotope::ocean {
namespace {

constexpr u32 lanes = 1;
bool all(bool test) { return test; }
using biotope::load;
i32 load(const i32* value) { return *value; }
template <class T>
void store(T* place, T value) {
  *place = value;
}

#include "ocean/cpu/link_batch.inl"
#include "ocean/phases/upkeep_lanes.h"

void list_pairs(Sea& sea, const Grid& grid, Tile& tile) {
  for (u32 row = tile.first; row < std::min(tile.end, grid.sorted_rows()); ++row) {
    list_pairs_of(sea, grid, tile, row, [&](u32 other) { return other > row; });
  }
}

void collide(const SeaView& sea, Tile& tile, u32 first, u32 end) {
  Bodies& bodies = sea.host->bodies;
  for (u32 pair = first; pair < end; ++pair) {
    const u32 a = tile.near.rows[pair];
    const u32 b = tile.far.rows[pair];
    const VectorLanes delta =
        offset_between(sea.laws, bodies.x[a], bodies.y[a], bodies.x[b], bodies.y[b]);
    if (!touching(delta, bodies.radius[a] + bodies.radius[b]) || bodies.tag[a] == TAG_GONE ||
        bodies.tag[b] == TAG_GONE)
      continue;
    const FixedVector force = force_from(&sea, b, a, delta);
    tile.add_to_body(bodies, a, {-force.x, -force.y});
    tile.add_to_body(bodies, b, force);
    tile.meeting_near.push(a);
    tile.meeting_far.push(b);
  }
}

void pull_batch(const Sea& sea, LinkBatch& batch) {
  const Water& water = sea.water;
  for (u32 index = 0; index < batch.count; ++index) {
    const Place middle = {batch.middle_x[index], batch.middle_y[index]};
    const Vector current = water.velocity(sea.laws, middle);
    batch.node[index] =
        water.moves() ? node_at(&sea.laws, on_grid(&sea.laws, middle.x, middle.y)) : 0;
    pull_in(sea.laws, batch, index, {current.x, current.y},
            water.moves() ? water.drag_share[batch.node[index]] : 1.0F);
  }
}

void pay_upkeep(const SeaView& sea, Tile& tile) {
  for (u32 row = tile.first; row < tile.end; ++row) {
    tile.spent += upkeep_of(&sea.bodies, row, as_signed(now(&sea)), true).paid;
    tile.awake.push(row);
  }
}

u32 nearest(const SeaView& sea, const Grid& grid, u32 seeker, const BodySearch& search) {
  Closest closest = {search.reach * search.reach, NO_HANDLE};
  grid.for_each_near(*sea.laws, search.from, search.reach,
                     [&](u32 row) { consider(&sea, seeker, &search, row, &closest); });
  return closest.row;
}

void move(const SeaView& sea, Tile& tile) {
  const Laws* laws = sea.laws;
  Water& water = sea.host->water;
  for (u32 row = tile.first; row < tile.end; ++row) {
    const Place at = place_of(&sea, row);
    const Vector current = water.velocity(*laws, at);
    const i32 node = water.moves() ? node_at(laws, on_grid(laws, at.x, at.y)) : 0;
    const MoveResult result =
        move_body(&sea, row, {current.x, current.y}, water.moves() ? water.drag_share[node] : 1.0F);
    sea.bodies.force_x[row] = sea.bodies.force_y[row] = 0;
    if (water.moves()) {
      tile.add_to_water(water, node, result.moved.reaction, result.moved.load);
      tile.add_to_water(water, result.node_behind, result.recoil, 0);
    }
    tile.travel = greater(tile.travel, root(squared_length(result.moved.velocity)));
  }
}

void absorb(Sea& sea, i32 row) {
  const Laws* laws = &sea.laws;
  Water& water = sea.water;
  for (i32 node = water.node(0, row); node < water.node(laws->water_columns, row); ++node) {
    float& x = water.now[Water::flow_x][node];
    float& y = water.now[Water::flow_y][node];
    const NodeImpulse term = std::exchange(water.impulses[node], {});
    x = absorbed(laws, x, term.x, water.walls[node]);
    y = absorbed(laws, y, term.y, water.walls[node]);
    water.drag_share[node] = drag_share_under(laws, term.load);
  }
}

#include "ocean/cpu/water_flow.inl"

}  // namespace

CpuKernels scalar_kernels() {
  return {list_pairs, collide, pull_batch, pay_upkeep, nearest, move, absorb, flow, false};
}

}  // namespace biotope::ocean
