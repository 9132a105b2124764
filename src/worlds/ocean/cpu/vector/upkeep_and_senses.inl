// The parts of living that concern every body or search many, a vector at a time. See lanes.inl.

HWY_FLATTEN void pay_upkeep(const SeaView& sea, Tile& tile, RowRange rows) {
  const Laws laws = *sea.laws;
  const BodyColumns bodies = sea.bodies;
  const bool has_links = sea.host->link_count() > 0 && tile.solids.holds(rows.first);
  const u64 step = sea.step.number;
  u32* awake = tile.awake.room_for(rows.size());
  u32 count = 0;
  // No drain reaches a million, so this many add up within 32 bits.
  constexpr u32 batch = 2048;
  for (u32 first = rows.first; first < rows.end; first += batch) {
    IntLanes spent = 0;
    for (u32 row = first, end = std::min(first + batch, rows.end); row < end; row += lanes) {
      const Upkeep upkeep = upkeep_of(&laws, &bodies, row, step, has_links);
      spent = spent + upkeep.paid;
      count += pack_rows(awake + count, upkeep.is_due, row);
    }
    tile.spent += hn::GetLane(hn::SumOfLanes(TagFor<i32>(), spent.v));
  }
  tile.awake.size += count;
}

HWY_INLINE u32 nearest_within(const SeaView& sea, const Grid& grid, u32 seeker,
                              const BodySearch& search) {
  const u32* x = sea.bodies.x;
  const u32* y = sea.bodies.y;
  const i32* tags = sea.bodies.tag;
  const i32* bulks = sea.bodies.bulk;
  const i32* gapes = sea.bodies.body_gape;
  const FloatLanes beyond = search.reach * search.reach;
  FloatLanes best = beyond;
  FloatLanes tied_at = -1.0F;
  IntLanes best_row = 0;
  grid.for_each_run(grid.layer_of(search), *sea.laws, search.from, search.reach,
                    [&](u32 first, u32 end) HWY_ATTR {
                      do {
                        const IntLanes rows = rows_from(first);
                        const BoolLanes unwanted = either(
                            is_unwanted(&search, load(tags + first), bulks + first, gapes + first),
                            rows == static_cast<i32>(seeker));
                        const FloatLanes squared = choose(
                            but_not(rows < static_cast<i32>(end), unwanted),
                            squared_length(offset_between(sea.laws, search.from.x, search.from.y,
                                                          load(x + first), load(y + first))),
                            1e30F);
                        tied_at = choose(squared == best, best, tied_at);
                        best_row = choose_int(squared < best, rows, best_row);
                        best = lesser(squared, best);
                        first += lanes;
                      } while (first < end);
                    });

  const FloatLanes least = hn::MinOfLanes(FloatTag(), best.v);
  const BoolLanes winners = (best == least) & (best < beyond);
  const std::size_t winner_count = hn::CountTrue(FloatTag(), winners.m);
  // Ties go by id, which is too rare to be worth doing in vectors.
  if (winner_count > 1 || in_any_lane(winners & (tied_at == least)))
    return scalar_kernels().nearest(sea, grid, seeker, search);
  Closest closest = {hn::GetLane(least.v), NO_HANDLE};
  if (winner_count == 1)
    closest.row = static_cast<u32>(
        hn::GetLane(hn::MaxOfLanes(TagFor<i32>(), choose_int(winners, best_row, 0).v)));
  grid.for_each_chained(*sea.laws, search.from, search.reach,
                        [&](u32 row) { consider(&sea, seeker, &search, row, &closest); });
  return closest.row;
}

HWY_FLATTEN u32 nearest(const SeaView& sea, const Grid& grid, u32 seeker,
                        const BodySearch& search) {
  BodySearch attempt = search;
  attempt.reach = first_reach(&search);
  for (;; attempt.reach = search.reach) {
    const u32 found = nearest_within(sea, grid, seeker, attempt);
    if (found != NO_HANDLE || attempt.reach == search.reach) return found;
  }
}
