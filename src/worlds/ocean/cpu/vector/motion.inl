// Moving the bodies, a vector at a time. See lanes.inl.
//
// A batch goes through several short loops rather than one long one, because the processor can
// only overlap the slow chains of successive vectors if each is short.

/// What a batch of bodies hands the water. Adding it up is done afterwards, one body at a time.
struct Reactions {
  std::array<NodeImpulse, batch_size> around, behind;
  std::array<i32, batch_size> node_behind;
};

HWY_INLINE void store_impulses(NodeImpulse* first, FixedVector impulse, IntLanes load) {
  hn::StoreInterleaved4(impulse.x.v, impulse.y.v, load.v, IntLanes(0).v, TagFor<i32>(), &first->x);
}

HWY_INLINE void find_recoil_nodes(const Bodies& bodies, const Laws& laws, u32 first, u32 count,
                                  Reactions& reactions) {
  for (u32 index = 0; index < count; index += lanes) {
    const u32 row = first + index;
    store(&reactions.node_behind[index],
          recoil_node(&laws, load(&bodies.x[row]), load(&bodies.y[row]), load(&bodies.radius[row]),
                      {load(&bodies.thrust_x[row]), load(&bodies.thrust_y[row])}));
  }
}

HWY_INLINE void push_water(Water& water, Tile& tile, const Currents& currents,
                           const Reactions& reactions, u32 count, bool has_flagella) {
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
  if (has_flagella) add_all(reactions.node_behind.data(), reactions.behind.data());
}

/// True for every body that `land` would move, and for few others.
HWY_INLINE BoolLanes may_meet_a_wall(const Laws& laws, const i16* clearance,
                                     const BodyColumns& bodies, u32 row, bool couples) {
  const UintLanes y = load(bodies.y + row);
  FloatLanes reach = load(bodies.radius + row) + Grid::slack;
  if (couples) {
    const FloatLanes speed =
        magnitude(load(bodies.velocity_x + row)) + magnitude(load(bodies.velocity_y + row));
    reach =
        reach + choose(are_bubbles(load(bodies.tag + row)), speed * float{COUPLING_INTERVAL}, 0.0F);
  }
  FloatLanes distance = 1e6F;
  UintLanes height = y >> 16;
  if (laws.wraps_y == 0) {
    const FloatLanes above_floor = to_float(as_signed(y)) * laws.y_unit;
    distance = lesser(above_floor, laws.height - above_floor);
    height = as_unsigned(lesser_int(greater_int(as_signed(y), 0), 0x3FFFFFFF)) >> 14;
  }
  if (clearance != nullptr) {
    const UintLanes square = (height * (laws.rock_rows - 1) >> 16) * laws.rock_columns +
                             ((load(bodies.x + row) >> 16) * laws.rock_columns >> 16);
    // Each gathers two values, of which the lower is wanted.
    const IntLanes two = hn::GatherOffset(TagFor<i32>(), reinterpret_cast<const i32*>(clearance),
                                          as_signed(square << 1).v);
    distance = lesser(distance, to_float(as_signed(as_unsigned(two) << 16) >> 16) * ROCK_UNIT);
  }
  return distance < reach;
}

template <bool couples>
HWY_INLINE float move_rows(const SeaView& view, Tile& tile, RowRange rows) {
  Sea& sea = *view.host;
  const u64 wander_key = view.step.wandering;
  u32* packed_discs = tile.packed_discs.data();
  const Laws laws = sea.laws;
  const PackedDiscScale scale(laws);
  const BodyColumns bodies = view.bodies;
  Water& water = sea.water;
  const bool water_moves = water.moves();
  const bool stirs = couples && water_moves;
  const bool has_flagella = tile.solids.holds(rows.first);
  std::size_t fetched = tile.first_node;
  Currents currents;
  Reactions reactions;
  std::array<float, batch_size> wander_x;
  std::array<float, batch_size> wander_y;
  const i16* clearance = view.context->clearance.squares();
  const bool has_walls = laws.wraps_y == 0 || clearance != nullptr;
  u32* by_wall = tile.by_wall.room_for(has_walls ? rows.size() : 0);
  FloatLanes fastest = 0.0F;
  for (u32 first = rows.first; first < rows.end; first += batch_size) {
    const u32 count = std::min(batch_size, rows.end - first);
    if (stirs) {
      currents.sample(sea, laws, bodies.x + first, bodies.y + first, count);
      const std::size_t wanted =
          view.context->grid.outgrows_cache()
              ? std::min(currents.node[count - 1] + 4 * laws.water_stride, tile.end_node)
              : 0;
      // Where bodies are few, most of the water is never looked at.
      if (wanted > fetched + std::size_t{8} * count) fetched = wanted;
      prefetch_up_to(fetched, wanted, water.now[Water::flow_x], water.now[Water::flow_y],
                     water.drag_share, water.impulses);
      if (has_flagella) find_recoil_nodes(sea.bodies, laws, first, count, reactions);
    }
#pragma GCC unroll 2
    for (u32 index = 0; index < count; index += lanes) {
      const VectorLanes wander = wander_direction(wander_key, load(bodies.id_low + first + index),
                                                  load(bodies.id_high + first + index));
      store(&wander_x[index], wander.x);
      store(&wander_y[index], wander.y);
    }
    for (u32 index = 0; index < count; index += lanes) {
      const u32 row = first + index;
      const Current current = stirs         ? currents.at(index)
                              : water_moves ? HWY_NAMESPACE::kept_current(&bodies, row)
                                            : Current{{0.0F, 0.0F}, 1.0F};
      const Accelerated moved = accelerate_rows(
          &laws, &bodies, row, current, {load(&wander_x[index]), load(&wander_y[index])}, couples);
      store(bodies.force_x + row, 0);
      store(bodies.force_y + row, 0);
      if (!water_moves) continue;
      const Stirring stirring = settle_with_water(&bodies, row, moved, couples);
      if (!couples) continue;
      keep_current(&bodies, row, current);
      store_impulses(&reactions.around[index], stirring.around, stirring.load);
      store_impulses(&reactions.behind[index], stirring.behind, 0);
    }
    for (u32 row = first; row < first + count; row += lanes) {
      HWY_NAMESPACE::displace_rows(&laws, &bodies, row, couples);
      store(&packed_discs[row], pack_disc(scale, load(bodies.x + row), load(bodies.y + row),
                                          load(bodies.radius + row)));
      fastest = greater(
          fastest, squared_length({load(bodies.velocity_x + row), load(bodies.velocity_y + row)}));
    }
    for (u32 row = first; has_walls && row < first + count; row += lanes)
      by_wall += pack_rows(by_wall, may_meet_a_wall(laws, clearance, bodies, row, couples), row);
    if (stirs) push_water(water, tile, currents, reactions, count, has_flagella);
  }
  tile.by_wall.size = static_cast<u32>(by_wall - tile.by_wall.rows.data());
  return hn::GetLane(hn::Sqrt(hn::MaxOfLanes(FloatTag(), fastest.v)));
}

HWY_FLATTEN float move(const SeaView& view, Tile& tile, RowRange rows) {
  return couples_at(view.step.number) ? move_rows<true>(view, tile, rows)
                                      : move_rows<false>(view, tile, rows);
}
