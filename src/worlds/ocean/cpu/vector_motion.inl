// Moving the bodies and pulling their links, a vector at a time. See lanes.inl.
//
// A batch goes through several short loops rather than one long one, because the processor can
// only overlap the slow chains of successive vectors if each is short.

/// What a batch of bodies hands the water. Adding it up is done afterwards, one body at a time.
struct Reactions {
  std::array<NodeImpulse, batch_size> around, behind;
  std::array<i32, batch_size> node_behind;
};

HWY_INLINE void store_impulses(NodeImpulse* first, IntLanes x, IntLanes y, IntLanes load) {
  hn::StoreInterleaved4(x.v, y.v, load.v, IntLanes(0).v, TagFor<i32>(), &first->x);
}

HWY_INLINE void find_recoils(const Bodies& bodies, const Laws& laws, u32 first, u32 count,
                             Reactions& reactions) {
  for (u32 index = 0; index < count; index += lanes) {
    const u32 row = first + index;
    const VectorLanes thrust = {load(&bodies.thrust_x[row]), load(&bodies.thrust_y[row])};
    store(&reactions.node_behind[index],
          recoil_node(&laws, load(&bodies.x[row]), load(&bodies.y[row]), load(&bodies.radius[row]),
                      thrust));
    store_impulses(&reactions.behind[index], fixed_impulse(-thrust.x), fixed_impulse(-thrust.y), 0);
  }
}

HWY_INLINE void push_water(Water& water, Tile& tile, const Currents& currents,
                           const Reactions& reactions, u32 count) {
  NodeImpulse* sums = water.impulses.data();
  const i32 first_node = tile.first_node;
  const auto own_nodes = static_cast<u32>(tile.end_node - first_node);
  const auto add_all = [&](const i32* nodes, const NodeImpulse* terms) HWY_ATTR {
    for (u32 index = 0; index < count; ++index) {
      if (HWY_LIKELY(static_cast<u32>(nodes[index] - first_node) < own_nodes)) {
        sums[nodes[index]] += terms[index];
      } else {
        tile.deferred_impulses.push_back({nodes[index], terms[index]});
      }
    }
  };
  add_all(currents.node.data(), reactions.around.data());
  add_all(reactions.node_behind.data(), reactions.behind.data());
}

HWY_FLATTEN void move(const SeaView& view, Tile& tile) {
  Sea& sea = *view.host;
  const u64 wander_key = view.step.wandering;
  u32* packed_discs = tile.packed_discs.data();
  const Laws laws = sea.laws;
  const PackedDiscScale scale(laws);
  Bodies& bodies = sea.bodies;
  Water& water = sea.water;
  const bool water_moves = water.moves();
  std::size_t fetched = tile.first_node;
  Currents currents;
  if (!water_moves) currents.still();
  Reactions reactions;
  std::array<float, batch_size> wander_x;
  std::array<float, batch_size> wander_y;
  FloatLanes fastest = 0.0F;
  for (u32 first = tile.first; first < tile.end; first += batch_size) {
    const u32 count = std::min(batch_size, tile.end - first);
    if (water_moves) {
      currents.sample(sea, laws, &bodies.x[first], &bodies.y[first], count);
      const std::size_t wanted =
          std::min(currents.node[count - 1] + 4 * laws.water_stride, tile.end_node);
      // Where bodies are few, most of the water is never looked at.
      if (wanted > fetched + std::size_t{8} * count) fetched = wanted;
      prefetch_up_to(fetched, wanted, water.now[Water::flow_x], water.now[Water::flow_y],
                     water.drag_share, water.impulses);
      find_recoils(bodies, laws, first, count, reactions);
    }
#pragma GCC unroll 2
    for (u32 index = 0; index < count; index += lanes) {
      const VectorLanes wander = wander_direction(wander_key, load(&bodies.id_low[first + index]),
                                                  load(&bodies.id_high[first + index]));
      store(&wander_x[index], wander.x);
      store(&wander_y[index], wander.y);
    }
    for (u32 index = 0; index < count; index += lanes) {
      const u32 row = first + index;
      const MovingBody body = {load(&bodies.tag[row]),
                               load(&bodies.radius[row]),
                               load(&bodies.mass[row]),
                               {load(&bodies.velocity_x[row]), load(&bodies.velocity_y[row])},
                               {take(&bodies.force_x[row]), take(&bodies.force_y[row])},
                               {load(&bodies.thrust_x[row]), load(&bodies.thrust_y[row])},
                               {load(&wander_x[index]), load(&wander_y[index])}};
      const Accelerated moved =
          accelerate(&laws, body, {load(&currents.x[index]), load(&currents.y[index])},
                     load(&currents.drag_share[index]));
      store(&bodies.velocity_x[row], moved.velocity.x);
      store(&bodies.velocity_y[row], moved.velocity.y);
      if (water_moves)
        store_impulses(&reactions.around[index], moved.reaction.x, moved.reaction.y, moved.load);
    }
    for (u32 row = first; row < first + count; row += lanes) {
      const VectorLanes velocity = {load(&bodies.velocity_x[row]), load(&bodies.velocity_y[row])};
      const UintLanes x = load(&bodies.x[row]) + stride(velocity.x, laws.x_per_unit);
      const UintLanes y = load(&bodies.y[row]) + stride(velocity.y, laws.y_per_unit);
      store(&bodies.x[row], x);
      store(&bodies.y[row], y);
      store(&packed_discs[row], pack_disc(scale, x, y, load(&bodies.radius[row])));
      fastest = greater(fastest, squared_length(velocity));
    }
    if (water_moves) push_water(water, tile, currents, reactions, count);
  }
  tile.travel = hn::GetLane(hn::Sqrt(hn::MaxOfLanes(FloatTag(), fastest.v)));
}

HWY_FLATTEN void pull_batch(const Sea& sea, LinkBatch& batch) {
  static_assert(LinkBatch::capacity <= batch_size);
  const Laws laws = sea.laws;
  Currents currents;
  if (sea.water.moves()) {
    currents.sample(sea, laws, batch.middle_x.data(), batch.middle_y.data(), batch.count);
  } else {
    currents.still();
  }
  for (u32 index = 0; index < batch.count; index += lanes) {
    store(&batch.node[index], load(&currents.node[index]));
    pull_in(laws, batch, index, {load(&currents.x[index]), load(&currents.y[index])},
            load(&currents.drag_share[index]));
  }
}
