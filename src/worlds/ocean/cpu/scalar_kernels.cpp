// The reference: each kernel as the plainest loop over its rule.
#include <utility>

#include "ocean/cpu/kernels.hpp"
#include "ocean/cpu/packed_disc.hpp"
#include "ocean/physics/bodies.h"

namespace biotope::ocean {
namespace {

constexpr u32 lanes = 1;
bool all(bool test) { return test; }
using biotope::load;
i32 load(const i32* value) { return *value; }
u32 load(const u32* value) { return *value; }
template <class T>
void store(T* place, T value) {
  *place = value;
}

#include "ocean/cpu/landing.inl"
#include "ocean/cpu/link_batch.inl"
#include "ocean/phases/upkeep_lanes.h"

void list_pairs(Sea& sea, const Grid& grid, Tile& tile) {
  for (u32 row = tile.solids.first; row < std::min(tile.solids.end, grid.solids.end()); ++row) {
    list_pairs_of(sea, grid, grid.solids, tile, row, [&](u32 other) { return other > row; });
    list_pairs_of(sea, grid, grid.bubbles, tile, row, [](u32 /*other*/) { return true; });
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
    tile.meeting_near.push(a);
    tile.meeting_far.push(b);
    if (!do_collide(bodies.tag[a], bodies.tag[b])) continue;
    const FixedVector force = force_from(&sea, b, a, delta);
    tile.add_to_body(bodies, a, {-force.x, -force.y});
    tile.add_to_body(bodies, b, force);
  }
}

void pay_upkeep(const SeaView& sea, Tile& tile, RowRange rows) {
  for (u32 row = rows.first; row < rows.end; ++row) {
    tile.spent += upkeep_of(sea.laws, &sea.bodies, row, sea.step.number, true).paid;
    tile.awake.push(row);
  }
}

u32 nearest(const SeaView& sea, const Grid& grid, u32 seeker, const BodySearch& search) {
  Closest closest = {search.reach * search.reach, NO_HANDLE};
  grid.for_each_near(grid.layer_of(search), *sea.laws, search.from, search.reach,
                     [&](u32 row) { consider(&sea, seeker, &search, row, &closest); });
  return closest.row;
}

float move(const SeaView& sea, Tile& tile, RowRange rows) {
  const Laws* laws = sea.laws;
  Water& water = sea.host->water;
  float fastest = 0;
  for (u32 row = rows.first; row < rows.end; ++row) {
    if (water.moves() && couples_at(sea.step.number)) {
      const Place at = place_of(&sea, row);
      const Vector current = water.velocity(*laws, at);
      const i32 node = node_at(laws, on_grid(laws, at.x, at.y));
      const MoveResult result =
          move_body(&sea, row, {{current.x, current.y}, water.drag_share[node]});
      tile.add_to_water(water, node, result.stirring.around, result.stirring.load);
      tile.add_to_water(water, result.node_behind, result.stirring.behind, 0);
    } else {
      move_body(&sea, row, kept_current(&sea.bodies, row));
    }
    sea.bodies.force_x[row] = sea.bodies.force_y[row] = 0;
    tile.by_wall.push(row);
    const Vector velocity = velocity_of(&sea, row);
    fastest = greater(fastest, root(squared_length({velocity.x, velocity.y})));
  }
  return fastest;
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
  return {list_pairs, collide,   pull_batch, pay_upkeep, nearest,
          move,       land_rows, absorb,     flow,       false};
}

}  // namespace biotope::ocean
