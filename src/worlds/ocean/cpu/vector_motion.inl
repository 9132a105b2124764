// Moving the bodies and the water, a vector at a time. See lanes.inl.

constexpr u32 motion_batch = 256;

/// What a batch of bodies hands the water. Adding it up is done afterwards, one body at a time.
struct Stirring {
  using Numbers = std::array<i32, motion_batch>;
  Numbers node, x, y, load;
  Numbers wake_node, wake_x, wake_y;
};

HWY_INLINE void stir(Water& water, Tile& tile, const Stirring& stirring, u32 count) {
  i32* impulse_x = water.impulse_x.data();
  i32* impulse_y = water.impulse_y.data();
  i32* loads = water.load.data();
  const i32 first_node = tile.first_node;
  const auto own_nodes = static_cast<u32>(tile.end_node - first_node);
  for (u32 body = 0; body < count; ++body) {
    const i32 node = stirring.node[body];
    const i32 behind = stirring.wake_node[body];
    if (HWY_UNLIKELY(std::max(static_cast<u32>(node - first_node),
                              static_cast<u32>(behind - first_node)) >= own_nodes)) {
      tile.add_to_water(water, node, {stirring.x[body], stirring.y[body]}, stirring.load[body]);
      tile.add_to_water(water, behind, {stirring.wake_x[body], stirring.wake_y[body]}, 0);
      continue;
    }
    add_to(impulse_x[node], stirring.x[body]);
    add_to(impulse_y[node], stirring.y[body]);
    add_to(loads[node], stirring.load[body]);
    add_to(impulse_x[behind], stirring.wake_x[body]);
    add_to(impulse_y[behind], stirring.wake_y[body]);
  }
}

template <bool WaterMoves>
HWY_INLINE void move_through(Sea& sea, Tile& tile, u64 wander_key) {
  const Laws laws = sea.laws;
  Bodies& bodies = sea.bodies;
  const auto water = sea.water.view<WaterView>();
  const OutlineScale scale(laws);
  Stirring stirring;
  Real fastest = 0.0F;
  for (u32 first = tile.first; first < tile.end; first += motion_batch) {
    const u32 count = std::min(motion_batch, tile.end - first);
    for (u32 index = 0; index < count; index += lanes) {
      const u32 row = first + index;
      const Bits x = load(&bodies.x[row]);
      const Bits y = load(&bodies.y[row]);
      const Mover body = {load(&bodies.tag[row]),
                          load(&bodies.id_low[row]),
                          load(&bodies.id_high[row]),
                          load(&bodies.radius[row]),
                          load(&bodies.mass[row]),
                          {load(&bodies.velocity_x[row]), load(&bodies.velocity_y[row])},
                          {take(&bodies.force_x[row]), take(&bodies.force_y[row])},
                          {load(&bodies.thrust_x[row]), load(&bodies.thrust_y[row])}};
      Way current = {0.0F, 0.0F};
      Real give = 1.0F;
      if constexpr (WaterMoves) {
        const Way at = on_grid(&laws, x, y);
        const Stencil stencil = stencil_at(&laws, at);
        const Whole node = node_at(&laws, at);
        current = {water_velocity(&laws, water.flow_x, stencil),
                   water_velocity(&laws, water.flow_y, stencil)};
        give = fetch(water.give, node);
        store(&stirring.node[index], node);
      }
      const Moved moved = accelerate(&laws, wander_key, body, current, give);
      if constexpr (WaterMoves) {
        store(&stirring.x[index], moved.reaction.x);
        store(&stirring.y[index], moved.reaction.y);
        store(&stirring.load[index], moved.load);
        store(&stirring.wake_node[index], wake_node(&laws, x, y, body.radius, body.thrust));
        store(&stirring.wake_x[index], fixed_impulse(-body.thrust.x));
        store(&stirring.wake_y[index], fixed_impulse(-body.thrust.y));
      }
      store(&bodies.velocity_x[row], moved.velocity.x);
      store(&bodies.velocity_y[row], moved.velocity.y);
      const Bits new_x = x + stride(moved.velocity.x, laws.x_per_unit);
      const Bits new_y = y + stride(moved.velocity.y, laws.y_per_unit);
      store(&bodies.x[row], new_x);
      store(&bodies.y[row], new_y);
      store(&bodies.outline[row], outline_of(scale, new_x, new_y, body.radius));
      fastest = greater(fastest, squared_length(moved.velocity));
    }
    if constexpr (WaterMoves) stir(sea.water, tile, stirring, count);
  }
  tile.travel = hn::GetLane(hn::Sqrt(hn::MaxOfLanes(Floats(), fastest.v)));
}

HWY_FLATTEN void move(Sea& sea, Tile& tile, u64 wander_key) {
  if (sea.water.moves()) {
    move_through<true>(sea, tile, wander_key);
  } else {
    move_through<false>(sea, tile, wander_key);
  }
}

HWY_FLATTEN void flow(Sea& sea, i32 row) {
  const Laws laws = sea.laws;
  Water& water = sea.water;
  const auto view = water.view<WaterView>();
  // The last vector runs on into padding, which is rock.
  for (i32 node = water.node(0, row), end = water.node(laws.water_columns, row); node < end;
       node += lanes) {
    const Moments own = moments_at(view, node);
    const Whole walls = load(&water.walls[node]);
    Arrivals arrivals = stream(view, node, laws.water_stride);
    if (!all(walls == 0)) arrivals = bounce(arrivals, own, walls);
    const Moments next = relax(&laws, arrivals, own, walls,
                               {take(&water.impulse_x[node]), take(&water.impulse_y[node])});
    store(&water.next[Water::density][node], next.density);
    store(&water.next[Water::flow_x][node], next.flow_x);
    store(&water.next[Water::flow_y][node], next.flow_y);
    store(&water.next[Water::trace][node], next.trace);
    store(&water.next[Water::stretch][node], next.stretch);
    store(&water.next[Water::shear][node], next.shear);
    store(&water.give[node], give_under(&laws, take(&water.load[node])));
  }
}
