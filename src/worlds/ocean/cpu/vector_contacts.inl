// Finding and pushing apart the bodies that touch, a vector at a time. See lanes.inl.

HWY_FLATTEN void list_pairs(Sea& sea, const Grid& grid, Tile& tile) {
  const Laws laws = sea.laws;
  const Mesh mesh = grid.mesh();
  const u32* starts = grid.starts();
  const u32* x = sea.bodies.x.data();
  const u32* y = sea.bodies.y.data();
  const float* radius = sea.bodies.radius.data();
  const float skin = grid.skin() + Grid::slack;
  constexpr u32 reach = Grid::column_reach;

  const OutlineScale scale(laws);
  for (u32 row = tile.first; row < tile.end; row += lanes) {
    store(&sea.bodies.outline[row],
          outline_of(scale, load(x + row), load(y + row), load(radius + row)));
  }

  u32 size = 0;
  u32* near = nullptr;
  u32* far = nullptr;
  std::size_t room = 0;
  const auto scan = [&](u32 row, u32 first, u32 end) HWY_ATTR {
    if (HWY_UNLIKELY(size + (end - first) + lanes > room)) {
      tile.near.size = tile.far.size = size;
      near = tile.near.room_for(end - first) - size;
      far = tile.far.room_for(end - first) - size;
      room = tile.near.rows.size();
    }
    do {
      const Way way = way_between(&laws, x[row], y[row], load(x + first), load(y + first));
      const Truth close = touching(way, load(radius + first) + (radius[row] + skin));
      store(near + size, row);
      size += pack_rows(far + size, close & first_lanes(static_cast<i32>(end - first)), first);
      first += lanes;
    } while (first < end);
  };

  // Each body takes those after it on its own shelf, and those on the shelf above.
  const u32 end = std::min(tile.end, grid.sorted_rows());
  for (u32 row = tile.first; row < end;) {
    const u32 shelf = mesh.shelf_of(laws, y[row]);
    const bool is_top = shelf + 1 == mesh.shelves;
    const u32* own = starts + std::size_t{shelf} * mesh.columns;
    const u32* above = is_top ? starts : own + mesh.columns;
    const bool has_above = !is_top || laws.wraps_y != 0;
    for (const u32 shelf_end = std::min(end, own[mesh.columns]); row < shelf_end; ++row) {
      const u32 column = mesh.column_of(x[row]);
      const u32 right = column + reach + 1;
      scan(row, row + 1, own[std::min(right, mesh.columns)]);
      if (HWY_UNLIKELY(right > mesh.columns)) scan(row, own[0], own[right - mesh.columns]);
      if (HWY_UNLIKELY(!has_above)) continue;
      scan(row, above[std::max(column, reach) - reach], above[std::min(right, mesh.columns)]);
      if (HWY_UNLIKELY(right > mesh.columns)) scan(row, above[0], above[right - mesh.columns]);
      if (HWY_UNLIKELY(column < reach))
        scan(row, above[mesh.columns + column - reach], above[mesh.columns]);
    }
  }
  tile.near.size = tile.far.size = size;
}

/// Applies the forces of those of these pairs that touch.
HWY_INLINE void push_apart(Sea& sea, const Laws& laws, Tile& tile, u32* near, u32* far, u32 count) {
  Bodies& bodies = sea.bodies;
  store(near + count, 0U);
  store(far + count, 0U);
  for (u32 first = 0; first < count; first += lanes) {
    const Whole a = as_whole(load(near + first));
    const Whole b = as_whole(load(far + first));
    Way way = way_between(&laws, fetch(bodies.x.data(), a), fetch(bodies.y.data(), a),
                          fetch(bodies.x.data(), b), fetch(bodies.y.data(), b));
    const Real radius_sum = fetch(bodies.radius.data(), a) + fetch(bodies.radius.data(), b);
    std::array<u32, lanes> touch;
    const u32 touches = pack_rows(
        touch.data(), touching(way, radius_sum) & first_lanes(static_cast<i32>(count - first)), 0);
    const Truth same_spot = squared_length(way) == 0.0F;
    if (HWY_UNLIKELY(any(same_spot))) {
      const Way parting =
          parting_way(fetch(bodies.id_low.data(), a), fetch(bodies.id_low.data(), b));
      way = {choose(same_spot, parting.x, way.x), choose(same_spot, parting.y, way.y)};
    }
    const Way relative = {fetch(bodies.velocity_x.data(), b) - fetch(bodies.velocity_x.data(), a),
                          fetch(bodies.velocity_y.data(), b) - fetch(bodies.velocity_y.data(), a)};
    const Shove shove = contact_force(&laws, way, relative, radius_sum,
                                      fetch(bodies.mass.data(), a), fetch(bodies.mass.data(), b));
    std::array<i32, lanes> shove_x;
    std::array<i32, lanes> shove_y;
    store(shove_x.data(), shove.x);
    store(shove_y.data(), shove.y);
    for (u32 index = 0; index < touches; ++index) {
      const u32 lane = touch[index];
      const u32 near_row = near[first + lane];
      const u32 far_row = far[first + lane];
      if (bodies.tag[near_row] == TAG_GONE || bodies.tag[far_row] == TAG_GONE) continue;
      tile.add_contact(bodies, near_row, far_row, {shove_x[lane], shove_y[lane]});
    }
  }
}

HWY_FLATTEN void collide(Sea& sea, Tile& tile) {
  const Laws laws = sea.laws;
  const OutlineScale scale(laws);
  const u32* outline = sea.bodies.outline.data();
  const u32 pairs = tile.near.size;
  store(tile.near.room_for(0), 0U);
  store(tile.far.room_for(0), 0U);
  const u32* listed_near = tile.near.rows.data();
  const u32* listed_far = tile.far.rows.data();

  // Most listed pairs do not touch, so those that may are gathered up first.
  constexpr u32 batch = 256;
  std::array<u32, batch + 2 * widest_vector> near;
  std::array<u32, batch + 2 * widest_vector> far;
  u32 count = 0;
  for (u32 first = 0; first < pairs; first += lanes) {
    const Whole a = as_whole(load(listed_near + first));
    const Whole b = as_whole(load(listed_far + first));
    const Packing packed = packing(may_touch(scale, fetch(outline, a), fetch(outline, b)) &
                                   first_lanes(static_cast<i32>(pairs - first)));
    store(near.data() + count, as_bits(permuted(a, packed.order)));
    store(far.data() + count, as_bits(permuted(b, packed.order)));
    count += packed.count;
    if (count >= batch)
      push_apart(sea, laws, tile, near.data(), far.data(), std::exchange(count, 0));
  }
  push_apart(sea, laws, tile, near.data(), far.data(), count);
}
