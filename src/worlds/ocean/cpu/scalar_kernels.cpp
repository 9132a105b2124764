// The reference: each kernel as the plainest loop over its rule.
#include <utility>

#include "ocean/cpu/kernels.hpp"

namespace biotope::ocean {
namespace {

using ocean::load;
i32 load(const i32* value) { return *value; }
template <class T>
void store(T* place, T value) {
  *place = value;
}

#include "ocean/cpu/link_batch.inl"

void list_pairs(Sea& sea, const Grid& grid, Tile& tile) {
  for (u32 row = tile.first; row < std::min(tile.end, grid.sorted_rows()); ++row) {
    list_pairs_of(sea, grid, tile, row, [&](u32 other) { return other > row; });
  }
}

void collide(Sea& sea, Tile& tile, u32 first, u32 end) {
  Bodies& bodies = sea.bodies;
  for (u32 pair = first; pair < end; ++pair) {
    const u32 a = tile.near.rows[pair];
    const u32 b = tile.far.rows[pair];
    const float radius_sum = bodies.radius[a] + bodies.radius[b];
    Way way = way_between(&sea.laws, bodies.x[a], bodies.y[a], bodies.x[b], bodies.y[b]);
    if (!touching(way, radius_sum) || bodies.tag[a] == TAG_GONE || bodies.tag[b] == TAG_GONE)
      continue;
    if (squared_length(way) == 0) way = parting_way(bodies.id_low[a], bodies.id_low[b]);
    const Way relative = {bodies.velocity_x[b] - bodies.velocity_x[a],
                          bodies.velocity_y[b] - bodies.velocity_y[a]};
    const Shove force =
        contact_force(&sea.laws, way, relative, radius_sum, bodies.mass[a], bodies.mass[b]);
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
            water.moves() ? water.give[batch.node[index]] : 1.0F);
  }
}

void metabolise(Sea& sea, Tile& tile) {
  Bodies& bodies = sea.bodies;
  for (u32 row = tile.first; row < tile.end; ++row) {
    const i32 energy = bodies.energy[row] + std::exchange(bodies.gain[row], 0);
    const i32 paid = lesser_int(bodies.drain[row], energy);
    bodies.energy[row] = energy - paid;
    tile.spent += paid;
    tile.awake.push(row);
  }
}

u32 nearest(const Sea& sea, const Grid& grid, u32 seeker, const Search& search) {
  Closest closest = {search.reach * search.reach};
  grid.for_each_near(sea.laws, search.from, search.reach,
                     [&](u32 row) { closest.consider(sea, seeker, search, row); });
  return closest.row;
}

void move(Sea& sea, Tile& tile, u64 wander_key) {
  const Laws* laws = &sea.laws;
  Bodies& bodies = sea.bodies;
  Water& water = sea.water;
  for (u32 row = tile.first; row < tile.end; ++row) {
    const Mover body = {
        bodies.tag[row],
        bodies.radius[row],
        bodies.mass[row],
        {bodies.velocity_x[row], bodies.velocity_y[row]},
        {std::exchange(bodies.force_x[row], 0), std::exchange(bodies.force_y[row], 0)},
        {bodies.thrust_x[row], bodies.thrust_y[row]},
        whim_of(wander_key, bodies.id_low[row], bodies.id_high[row])};
    const Place at = bodies.place(row);
    const Vector current = water.velocity(*laws, at);
    const i32 node = water.moves() ? node_at(laws, on_grid(laws, at.x, at.y)) : 0;
    const Moved moved =
        accelerate(laws, body, {current.x, current.y}, water.moves() ? water.give[node] : 1.0F);
    if (water.moves()) {
      tile.add_to_water(water, node, moved.reaction, moved.load);
      tile.add_to_water(water, wake_node(laws, at.x, at.y, body.radius, body.thrust),
                        {fixed_impulse(-body.thrust.x), fixed_impulse(-body.thrust.y)}, 0);
    }
    bodies.velocity_x[row] = moved.velocity.x;
    bodies.velocity_y[row] = moved.velocity.y;
    bodies.x[row] += stride(moved.velocity.x, laws->x_per_unit);
    bodies.y[row] += stride(moved.velocity.y, laws->y_per_unit);
    tile.travel = greater(tile.travel, root(squared_length(moved.velocity)));
  }
}

void absorb(Sea& sea, i32 row) {
  const Laws* laws = &sea.laws;
  Water& water = sea.water;
  for (i32 node = water.node(0, row); node < water.node(laws->water_columns, row); ++node) {
    float& x = water.now[Water::flow_x][node];
    float& y = water.now[Water::flow_y][node];
    const Stirring stirring = std::exchange(water.stirring[node], {});
    x = absorbed(laws, x, stirring.x, water.walls[node]);
    y = absorbed(laws, y, stirring.y, water.walls[node]);
    water.give[node] = give_under(laws, stirring.load);
  }
}

void flow(Sea& sea, i32 row) {
  const Laws* laws = &sea.laws;
  Water& water = sea.water;
  const WaterView view = water.view();
  for (i32 node = water.node(0, row); node < water.node(laws->water_columns, row); ++node) {
    const Moments own = moments_at(view, node);
    const Arrivals arrivals =
        bounce(stream(view, node, laws->water_stride), own, water.walls[node]);
    const Moments next = relax(laws, arrivals, own, water.walls[node]);
    water.next[Water::density][node] = next.density;
    water.next[Water::flow_x][node] = next.flow_x;
    water.next[Water::flow_y][node] = next.flow_y;
    water.next[Water::trace][node] = next.trace;
    water.next[Water::stretch][node] = next.stretch;
    water.next[Water::shear][node] = next.shear;
  }
}

}  // namespace

Kernels scalar_kernels() {
  return {list_pairs, collide, pull_batch, metabolise, nearest, move, absorb, flow, false};
}

}  // namespace biotope::ocean
