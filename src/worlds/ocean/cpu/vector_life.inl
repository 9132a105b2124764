// The parts of living that concern every body or search many, a vector at a time. See lanes.inl.

HWY_FLATTEN void metabolise(Sea& sea, Tile& tile) {
  Bodies& bodies = sea.bodies;
  const i32* tag = bodies.tag.data();
  const i32* drain = bodies.drain.data();
  const u32* wake = bodies.wake.data();
  i32* energies = bodies.energy.data();
  i32* gain = sea.link_count() > 0 ? bodies.gain.data() : nullptr;
  const Whole now = static_cast<i32>(sea.now());
  u32* awake = tile.awake.room_for(tile.end - tile.first);
  u32 count = 0;
  // No drain reaches a million, so this many add up within 32 bits.
  constexpr u32 batch = 2048;
  for (u32 first = tile.first; first < tile.end; first += batch) {
    Whole spent = 0;
    for (u32 row = first, end = std::min(first + batch, tile.end); row < end; row += lanes) {
      Whole energy = load(energies + row);
      if (gain != nullptr) energy = energy + take(gain + row);
      const Whole paid = lesser_int(load(drain + row), energy);
      store(energies + row, energy - paid);
      spent = spent + paid;
      const Truth exhausted = (energy == paid) & (load(tag + row) > TAG_STONE);
      count += pack_rows(awake + count, exhausted | (as_whole(load(wake + row)) == now), row);
    }
    tile.spent += hn::GetLane(hn::SumOfLanes(TagFor<i32>(), spent.v));
  }
  tile.awake.size = count;
}

HWY_INLINE u32 nearest_within(const Sea& sea, const Grid& grid, u32 seeker, const Search& search) {
  const u32* x = sea.bodies.x.data();
  const u32* y = sea.bodies.y.data();
  const i32* tags = sea.bodies.tag.data();
  const Real beyond = search.reach * search.reach;
  Real best = beyond;
  Real tied_at = -1.0F;
  Whole best_row = 0;
  grid.for_each_run(sea.laws, search.from, search.reach, [&](u32 first, u32 end) HWY_ATTR {
    do {
      const Whole rows = rows_from(first);
      const Whole tag = load(tags + first);
      const Truth unwanted = (tag < search.least_tag) | (tag > search.most_tag) |
                             (tag == search.except_tag) | (rows == static_cast<i32>(seeker));
      const Real squared =
          choose(but_not(rows < static_cast<i32>(end), unwanted),
                 squared_length(way_between(&sea.laws, search.from.x, search.from.y,
                                            load(x + first), load(y + first))),
                 1e30F);
      tied_at = choose(squared == best, best, tied_at);
      best_row = choose_whole(squared < best, rows, best_row);
      best = lesser(squared, best);
      first += lanes;
    } while (first < end);
  });

  const Real least = hn::MinOfLanes(Floats(), best.v);
  const Truth winners = (best == least) & (best < beyond);
  const std::size_t winner_count = hn::CountTrue(Floats(), winners.m);
  // Ties go by id, which is too rare to be worth doing in vectors.
  if (winner_count > 1 || any(winners & (tied_at == least)))
    return scalar_kernels().nearest(sea, grid, seeker, search);
  Closest closest = {hn::GetLane(least.v)};
  if (winner_count == 1)
    closest.row = static_cast<u32>(
        hn::GetLane(hn::MaxOfLanes(TagFor<i32>(), choose_whole(winners, best_row, 0).v)));
  grid.for_each_latecomer(sea.laws, search.from, search.reach,
                          [&](u32 row) { closest.consider(sea, seeker, search, row); });
  return closest.row;
}

HWY_FLATTEN u32 nearest(const Sea& sea, const Grid& grid, u32 seeker, const Search& search) {
  // Cells keep company, so a look close by usually settles it.
  Search attempt = search;
  if (is_cell(search.least_tag) && search.reach > 7) attempt.reach = 4.5F;
  for (;; attempt.reach = search.reach) {
    const u32 found = nearest_within(sea, grid, seeker, attempt);
    if (found != NO_HANDLE || attempt.reach == search.reach) return found;
  }
}
