// Overfull squares keep those of their bodies that the lots prefer.
#include "ocean/opencl/kernels/deaths.cl"

RULE bool has_body(const Sea* sea) {
  return has_work(sea, rows_with_newcomers(sea)) && sea->bodies.tag[item()] != TAG_GONE;
}

RULE GLOBAL u32* own_square(const Sea* sea) {
  return &sea->squares[census_square(sea->laws, place_of(sea, item()))];
}

KERNEL list_squares(SEA_PARAMETERS) {
  OPEN_SEA;
  if (has_body(sea)) sea->notes.next_in_square[item()] = atomic_xchg(own_square(sea), item());
}

RULE bool is_crushed(const Sea* sea, u32 first) {
  const u32 most = sea->laws->crush_density;
  u32 bodies = 0;
  for (u32 row = first; row != NO_HANDLE && bodies <= most; row = sea->notes.next_in_square[row])
    ++bodies;
  if (bodies <= most) return false;
  const u64 rank = random_bits(sea->tick.crush_key, id_of(sea, item()));
  u32 preferred = 0;
  for (u32 row = first; row != NO_HANDLE && preferred < most; row = sea->notes.next_in_square[row])
    preferred += random_bits(sea->tick.crush_key, id_of(sea, row)) < rank ? 1U : 0U;
  return preferred == most;
}

KERNEL choose_crushed(SEA_PARAMETERS) {
  OPEN_SEA;
  if (has_body(sea))
    sea->notes.fate[item()] = is_crushed(sea, *own_square(sea)) ? FATE_INJURED : FATE_LIVES;
}

KERNEL crush(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_body(sea)) return;
  const u32 row = item();
  atomic_xchg(own_square(sea), NO_HANDLE);
  let_go(sea, row);
  if (!is_doomed(sea, row)) return;
  GLOBAL Totals* totals = &sea->progress->totals;
  if (is_cell(sea->bodies.tag[row])) {
    add_to_total(&totals->deaths_crushed, 1);
    release_cell(sea, row);
  }
  add_to_total(&totals->energy_destroyed, sea->bodies.energy[row]);
  if (sea->bodies.tag[row] == TAG_CORPSE)
    add_to_total(&totals->energy_destroyed_in_corpses, sea->bodies.energy[row]);
  remove_body(sea, row);
}
