// What the turns left to be done: signals arrive, bubbles cool or burst, the dying become corpses,
// and the cells that want a child are listed.
#pragma once
#include "ocean/rules/arrival_and_removal.h"
#include "ocean/rules/inbox.h"
RULES_BEGIN(biotope::ocean)

RULE GLOBAL i64* deaths_by(GLOBAL Totals* totals, u32 fate) {
  if (fate == FATE_STARVED) return &totals->deaths_starved;
  if (fate == FATE_INJURED) return &totals->deaths_injured;
  if (fate == FATE_EATEN) return &totals->deaths_eaten;
  return fate == FATE_OLD ? &totals->deaths_old : &totals->deaths_suicide;
}

RULE GLOBAL u32* genome_deaths_by(GLOBAL GenomeTotals* totals, u32 fate) {
  if (fate == FATE_STARVED) return &totals->starved;
  if (fate == FATE_INJURED) return &totals->injured;
  if (fate == FATE_EATEN) return &totals->devoured;
  return fate == FATE_OLD ? &totals->aged : &totals->suicides;
}

RULE void settle_fate(const SeaView* sea, u32 row) {
  const u32 fate = open_inbox(sea, row, now(sea) + 1U).fate;
  if (fate == FATE_COOLS) {
    sea->bodies.tag[row] = TAG_BUBBLE;
  } else if (fate == FATE_VANISHES) {
    // A corpse vanishes only when it is empty, so this is all from bubbles.
    add_to_total(&sea->totals->energy_escaped, remove_body(sea, row));
  } else if (fate == FATE_BREEDS) {
    sea->scratch.parents[shared_add(&sea->scratch.counts->parents, 1)] = row;
  } else if (fate == FATE_BARREN) {
    add_to_total(&sea->totals->births_unpaid, 1);
  } else if (is_fatal(fate)) {
    add_to_total(deaths_by(sea->totals, fate), 1);
    shared_add(genome_deaths_by(&sea->genome_totals[cell_at(sea, row)->genome], fate), 1);
    leave_corpse(sea, row, fate);
  }
}

RULES_END
