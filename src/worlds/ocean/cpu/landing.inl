// `land` applied to the rows of a tile that may have met a wall, in lane types.

/// Some of those rows, copied into columns.
struct LandingBatch {
  static constexpr u32 capacity = 64;
  template <class T>
  using Column = std::array<T, capacity>;
  Column<i32> tag;
  Column<u32> x, y, packed_disc;
  Column<float> radius, velocity_x, velocity_y, impact;
  Column<float> travel;  ///< In this step.
};

RULE void land_in(const Laws& laws, const i16* rock, bool couples, LandingBatch& batch, u32 index) {
  const Landing moved = {load(&batch.tag[index]),
                         load(&batch.radius[index]),
                         load(&batch.x[index]),
                         load(&batch.y[index]),
                         {load(&batch.velocity_x[index]), load(&batch.velocity_y[index])},
                         0.0F};
  const Landing landed = land(&laws, rock, moved, couples);
  store(&batch.x[index], landed.x);
  store(&batch.y[index], landed.y);
  store(&batch.velocity_x[index], landed.velocity.x);
  store(&batch.velocity_y[index], landed.velocity.y);
  store(&batch.impact[index], landed.impact);
  store(&batch.packed_disc[index],
        pack_disc(PackedDiscScale(laws), landed.x, landed.y, landed.radius));
  const UintLanes strides = as_unsigned(strides_of(moved.tag, couples));
  const VectorLanes way = offset_between(
      &laws, moved.x - stride(moved.velocity.x, laws.x_per_unit) * strides,
      moved.y - stride(moved.velocity.y, laws.y_per_unit) * strides, landed.x, landed.y);
  store(&batch.travel[index], root(squared_length(way)));
}

[[gnu::flatten]] void land_rows(const SeaView& sea, Tile& tile) {
  const Laws laws = *sea.laws;
  const BodyColumns bodies = sea.bodies;
  const u32 count = std::exchange(tile.by_wall.size, 0);
  for (u32 first = 0; first < count; first += LandingBatch::capacity) {
    const u32* rows = &tile.by_wall.rows[first];
    const u32 size = std::min(count - first, LandingBatch::capacity);
    LandingBatch batch;
    for (u32 index = 0; index < (size + lanes - 1) / lanes * lanes; ++index) {
      const u32 row = rows[std::min(index, size - 1)];
      batch.tag[index] = bodies.tag[row];
      batch.radius[index] = bodies.radius[row];
      batch.x[index] = bodies.x[row];
      batch.y[index] = bodies.y[row];
      batch.velocity_x[index] = bodies.velocity_x[row];
      batch.velocity_y[index] = bodies.velocity_y[row];
    }
    for (u32 index = 0; index < size; index += lanes)
      land_in(laws, sea.rock, couples_at(sea.step.number), batch, index);
    float of_solids = tile.solid_travel;
    float of_bubbles = tile.bubble_travel;
    for (u32 index = 0; index < size; ++index) {
      keep_landing(&sea, rows[index], {batch.x[index], batch.y[index]},
                   {batch.velocity_x[index], batch.velocity_y[index]}, batch.impact[index]);
      tile.packed_discs[rows[index]] = batch.packed_disc[index];
      float& most = is_bubble(batch.tag[index]) ? of_bubbles : of_solids;
      most = std::max(most, batch.travel[index]);
    }
    tile.solid_travel = of_solids;
    tile.bubble_travel = of_bubbles;
  }
}
