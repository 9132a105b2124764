// Finding and pushing apart the bodies that touch, a vector at a time. See lanes.inl.

HWY_FLATTEN void list_pairs(Sea& sea, const Grid& grid, Tile& tile) {
  const Laws laws = sea.laws;
  const BinLayout bins = grid.solids.bins;
  const u32* starts = grid.solids.starts.data();
  const u32* x = sea.bodies.x.data();
  const u32* y = sea.bodies.y.data();
  const float* radius = sea.bodies.radius.data();
  float skin = grid.skin() + Grid::slack;
  constexpr u32 reach = Grid::column_reach;

  const PackedDiscScale scale(laws);
  for (const RowRange rows : {tile.solids, tile.bubbles}) {
    for (u32 row = rows.first; row < rows.end; row += lanes) {
      store(&tile.packed_discs[row],
            pack_disc(scale, load(x + row), load(y + row), load(radius + row)));
    }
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
      const VectorLanes delta =
          offset_between(&laws, x[row], y[row], load(x + first), load(y + first));
      const BoolLanes close = touching(delta, load(radius + first) + (radius[row] + skin));
      store(near + size, row);
      size += pack_rows(far + size, close & first_lanes(static_cast<i32>(end - first)), first);
      first += lanes;
    } while (first < end);
  };

  // Each solid body takes those after it on its own band, and those on the band above.
  const u32 end = std::min(tile.solids.end, grid.solids.end());
  for (u32 row = tile.solids.first; row < end;) {
    const u32 band = bins.band_of(laws, y[row]);
    const bool is_top = band + 1 == bins.bands;
    const u32* own = starts + std::size_t{band} * bins.columns;
    const u32* above = is_top ? starts : own + bins.columns;
    const bool has_above = !is_top || laws.wraps_y != 0;
    for (const u32 band_end = std::min(end, own[bins.columns]); row < band_end; ++row) {
      const u32 column = bins.column_of(x[row]);
      const u32 right = column + reach + 1;
      scan(row, row + 1, own[std::min(right, bins.columns)]);
      if (HWY_UNLIKELY(right > bins.columns)) scan(row, own[0], own[right - bins.columns]);
      if (HWY_UNLIKELY(!has_above)) continue;
      scan(row, above[std::max(column, reach) - reach], above[std::min(right, bins.columns)]);
      if (HWY_UNLIKELY(right > bins.columns)) scan(row, above[0], above[right - bins.columns]);
      if (HWY_UNLIKELY(column < reach))
        scan(row, above[bins.columns + column - reach], above[bins.columns]);
    }
  }

  skin = grid.bubble_skin() + Grid::slack;
  u32* edible = tile.edible.room_for(tile.bubbles.size());
  u32 count = 0;
  for (u32 row = tile.bubbles.first; row < tile.bubbles.end; row += lanes)
    count += pack_rows(edible + count, load(&sea.bodies.tag[row]) == TAG_BUBBLE, row);
  for (const u32 row : std::span(edible, count)) {
    bins.for_each_run(laws, {x[row], y[row]}, radius[row] + skin + grid.largest_radius(), starts,
                      [&](u32 first, u32 last) HWY_ATTR { scan(row, first, last); });
  }
  tile.near.size = tile.far.size = size;
}

/// Pairs that may touch, copied into columns. Copying one value at a time, well before it is
/// needed, is faster than the processor's own gathers.
struct Contacts {
  static constexpr u32 capacity = 128;
  template <class T>
  using Column = std::array<T, capacity>;
  Column<u32> delta_x, delta_y;
  Column<float> radius_sum, relative_x, relative_y, near_mass, far_mass;
  Column<i32> force_x, force_y;
  std::array<u32, capacity + widest_vector> touching;
  u32 touches = 0;
};

HWY_INLINE void copy_in(Contacts& contacts, const Bodies& bodies, const u32* near, const u32* far,
                        u32 count) {
  for (u32 pair = 0; pair < (count + lanes - 1) / lanes * lanes; ++pair) {
    const u32 a = near[pair];
    const u32 b = far[pair];
    contacts.delta_x[pair] = bodies.x[b] - bodies.x[a];
    contacts.delta_y[pair] = bodies.y[b] - bodies.y[a];
    contacts.radius_sum[pair] = bodies.radius[a] + bodies.radius[b];
    contacts.relative_x[pair] = bodies.velocity_x[b] - bodies.velocity_x[a];
    contacts.relative_y[pair] = bodies.velocity_y[b] - bodies.velocity_y[a];
    contacts.near_mass[pair] = bodies.mass[a];
    contacts.far_mass[pair] = bodies.mass[b];
  }
}

HWY_INLINE void work_out(Contacts& contacts, const Laws& laws, const u32* ids, const u32* near,
                         const u32* far, u32 count) {
  for (u32 pair = 0; pair < count; pair += lanes) {
    VectorLanes delta =
        offset_between(&laws, 0U, 0U, load(&contacts.delta_x[pair]), load(&contacts.delta_y[pair]));
    const FloatLanes radius_sum = load(&contacts.radius_sum[pair]);
    const BoolLanes touch =
        touching(delta, radius_sum) & first_lanes(static_cast<i32>(count - pair));
    contacts.touches += pack_rows(&contacts.touching[contacts.touches], touch, pair);
    const BoolLanes same_spot = touch & (squared_length(delta) == 0.0F);
    if (HWY_UNLIKELY(in_any_lane(same_spot))) {
      const VectorLanes parting = separating_offset(fetch(ids, as_signed(load(near + pair))),
                                                    fetch(ids, as_signed(load(far + pair))));
      delta = {choose(same_spot, parting.x, delta.x), choose(same_spot, parting.y, delta.y)};
    }
    const FixedVector force = contact_force(
        &laws, delta, {load(&contacts.relative_x[pair]), load(&contacts.relative_y[pair])},
        radius_sum, load(&contacts.near_mass[pair]), load(&contacts.far_mass[pair]));
    store(&contacts.force_x[pair], force.x);
    store(&contacts.force_y[pair], force.y);
  }
}

HWY_INLINE void add_up(const Contacts& contacts, Bodies& bodies, Tile& tile, const u32* near,
                       const u32* far) {
  const i32* tag = bodies.tag.data();
  i32* force_x = bodies.force_x.data();
  i32* force_y = bodies.force_y.data();
  u32* meeting_near = tile.meeting_near.room_for(contacts.touches);
  u32* meeting_far = tile.meeting_far.room_for(contacts.touches);
  const u32 first_row = tile.solids.first;
  const u32 own_rows = tile.solids.size();
  u32 meetings = 0;
  for (u32 index = 0; index < contacts.touches; ++index) {
    const u32 pair = contacts.touching[index];
    const u32 a = near[pair];
    const u32 b = far[pair];
    if (HWY_UNLIKELY(tag[a] == TAG_GONE || tag[b] == TAG_GONE)) continue;
    meeting_near[meetings] = a;
    meeting_far[meetings] = b;
    meetings += is_cell(std::max(tag[a], tag[b])) ? 1 : 0;
    if (!do_collide(tag[a], tag[b])) continue;
    add_wrapping(force_x[a], -contacts.force_x[pair]);
    add_wrapping(force_y[a], -contacts.force_y[pair]);
    if (HWY_UNLIKELY(b - first_row >= own_rows)) {
      tile.deferred_forces.push_back({b, {contacts.force_x[pair], contacts.force_y[pair]}, 0});
      continue;
    }
    add_wrapping(force_x[b], contacts.force_x[pair]);
    add_wrapping(force_y[b], contacts.force_y[pair]);
  }
  tile.meeting_near.size += meetings;
  tile.meeting_far.size += meetings;
}

HWY_FLATTEN void collide(const SeaView& view, Tile& tile, u32 first, u32 end) {
  Sea& sea = *view.host;
  const Laws laws = sea.laws;
  const PackedDiscScale scale(laws);
  const u32* discs = tile.packed_discs.data();
  store(tile.near.room_for(0), 0U);
  store(tile.far.room_for(0), 0U);
  const u32* listed_near = tile.near.rows.data() + first;
  const u32* listed_far = tile.far.rows.data() + first;
  const u32 pairs = end - first;

  // Most listed pairs do not touch, so they are sifted first.
  using Stretch = std::array<u32, longest_stretch + widest_vector>;
  Stretch near_disc;
  Stretch far_disc;
  for (std::size_t pair = 0; pair < pairs; pair += lanes) {
#pragma GCC unroll 16
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      near_disc[pair + lane] = discs[listed_near[pair + lane]];
      far_disc[pair + lane] = discs[listed_far[pair + lane]];
    }
  }
  Stretch near;
  Stretch far;
  u32 count = 0;
  for (u32 pair = 0; pair < pairs; pair += lanes) {
    const Packing packed = packing(may_touch(scale, load(&near_disc[pair]), load(&far_disc[pair])) &
                                   first_lanes(static_cast<i32>(pairs - pair)));
    store(&near[count], as_unsigned(permuted(as_signed(load(listed_near + pair)), packed.order)));
    store(&far[count], as_unsigned(permuted(as_signed(load(listed_far + pair)), packed.order)));
    count += packed.count;
  }
  store(&near[count], 0U);
  store(&far[count], 0U);

  for (u32 pair = 0; pair < count; pair += Contacts::capacity) {
    const u32 batch = std::min(count - pair, Contacts::capacity);
    Contacts contacts;
    copy_in(contacts, sea.bodies, &near[pair], &far[pair], batch);
    work_out(contacts, laws, sea.bodies.id_low.data(), &near[pair], &far[pair], batch);
    add_up(contacts, sea.bodies, tile, &near[pair], &far[pair]);
  }
}
