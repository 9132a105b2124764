// What the turns left to be done: signals arrive, and the dead let go and are let go of.
#include "ocean/opencl/kernels/turns.cl"

RULE bool is_doomed(const Sea* sea, u32 row) {
  return row != NO_HANDLE && sea->notes.fate[row] >= FATE_STARVED &&
         sea->notes.fate[row] <= FATE_SUICIDE;
}

/// Unties the links of a cell that have a doomed cell at either end.
RULE void let_go(const Sea* sea, u32 row) {
  bool has_untied = false;
  FOR_EACH_OWNED_LINK(row, handle) {
    if (!is_doomed(sea, row) && !is_doomed(sea, far_row(sea, &sea->links[handle]))) continue;
    untie(sea, row, handle);
    has_untied = true;
  }
  if (has_untied) chain_owned_links(sea, row);
}

/// Leaves its flesh in the body's energy.
RULE void release_cell(const Sea* sea, u32 row) {
  GLOBAL const Cell* cell = cell_at(sea, row);
  GLOBAL Career* career = &sea->careers[cell->genome];
  sea->bodies.energy[row] += flesh_of(cell);
  add_to_total(&career->living, -1);
  atomic_xchg((GLOBAL u32*)&career->last_death, (u32)sea->tick.number);
  atomic_xchg((GLOBAL u32*)&career->last_death + 1, (u32)(sea->tick.number >> 32));
  give_handle(&sea->progress->free_cells, sea->free_cells, sea->plan->cell_ring_mask,
              sea->bodies.handle[row]);
  sea->bodies.handle[row] = NO_HANDLE;
}

/// Takes a body that is no cell, or is one no longer, out of the world with its energy.
RULE void remove_body(const Sea* sea, u32 row) {
  add_to_total(&sea->progress->totals.energy_out, sea->bodies.energy[row]);
  sea->bodies.tag[row] = TAG_GONE;
  sea->bodies.energy[row] = 0;
}

/// The forces of this step have been summed, and still act on what is left.
RULE void leave_corpse(const Sea* sea, u32 row) {
  const Bodies bodies = sea->bodies;
  const Vector no_thrust = {0.0F, 0.0F};
  const float radius = corpse_radius(bodies.radius[row]);
  add_to_total(&sea->progress->totals.energy_to_corpses, bodies.energy[row]);
  bodies.tag[row] = bodies.energy[row] == 0 ? TAG_GONE : TAG_CORPSE;
  bodies.radius[row] = radius;
  bodies.mass[row] = radius * radius;
  bodies.drain[row] = sea->laws->corpse_decay;
  bodies.capacity[row] = 0;
  bodies.traits[row] = 0;
  put_thrust(sea, row, no_thrust);
}

RULE void hear_signals(const Sea* sea, u32 row) {
  const Notes notes = sea->notes;
  if (notes.signals[row] == 0U) return;
  receive(cell_at(sea, row), (i64)upsample(notes.signal_high[row], notes.signal_low[row]));
  notes.signals[row] = 0;
  notes.signal_low[row] = 0;
  notes.signal_high[row] = 0;
}

/// The chains of incoming links are made only in the steps that need them: see `chain_incoming`.
RULE void forget_incoming(const Sea* sea, u32 row) {
  FOR_EACH_OWNED_LINK(row, handle) {
    const u32 other = sea->links[handle].other;
    atomic_xchg(&cell_at(sea, row)->first_incoming, NO_HANDLE);
    if (other != NO_HANDLE) atomic_xchg(&sea->cells[other].first_incoming, NO_HANDLE);
  }
}

KERNEL settle_fates(SEA_PARAMETERS) {
  OPEN_SEA;
  if (!has_work(sea, binned_rows(sea))) return;
  const u32 row = item();
  const u32 fate = sea->notes.fate[row];
  if (fate == FATE_COOLS) sea->bodies.tag[row] = TAG_BUBBLE;
  if (fate == FATE_VANISHES && is_bubble(sea->bodies.tag[row]))
    add_to_total(&sea->progress->totals.energy_escaped, sea->bodies.energy[row]);
  if (fate == FATE_VANISHES) remove_body(sea, row);
  if (!is_cell(sea->bodies.tag[row])) return;
  hear_signals(sea, row);
  if (sea->progress->counts.has_deaths != 0U) let_go(sea, row);
  if (sea->progress->counts.has_linked_layers != 0U) forget_incoming(sea, row);
  if (fate == FATE_BARREN) add_to_total(&sea->progress->totals.births_unpaid, 1);
  if (!is_doomed(sea, row)) return;
  add_to_total(deaths_by(&sea->progress->totals, fate), 1);
  release_cell(sea, row);
  leave_corpse(sea, row);
}
