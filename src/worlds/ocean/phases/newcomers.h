// How a step's children, mutants, species and bubbles are numbered. Children come first, in order
// of their parents' ids. A mutant genome takes the id after its child's. Bubbles come last.
#pragma once
#include "ocean/state/sea_view.h"
RULES_BEGIN(biotope::ocean)

/// How many flags `Scratch::newcomers` holds.
RULE u32 newcomer_flags(const SeaView* sea) {
  return sea->scratch.bubble_count + 2U * sea->scratch.counts->births;
}

RULE GLOBAL u32* mutant_flag(const SeaView* sea, u32 birth) {
  return &sea->scratch.newcomers[sea->scratch.bubble_count + birth];
}

RULE GLOBAL u32* species_flag(const SeaView* sea, u32 birth) {
  return mutant_flag(sea, sea->scratch.counts->births + birth);
}

// The rest may be read once `number_newcomers` has replaced each flag by the sum of those before.

RULE u32 bubbles_before(const SeaView* sea, u32 bubble) { return sea->scratch.newcomers[bubble]; }
RULE u32 mutants_before(const SeaView* sea, u32 birth) {
  return *mutant_flag(sea, birth) - *mutant_flag(sea, 0);
}
RULE u32 species_before(const SeaView* sea, u32 birth) {
  return *species_flag(sea, birth) - *species_flag(sea, 0);
}

/// The row and the id that the next newcomer takes, after so many children and possible bubbles.
RULE u32 row_after(const SeaView* sea, u32 births, u32 bubbles) {
  return sea->scratch.counts->first_row + births + bubbles_before(sea, bubbles);
}
RULE u64 id_after(const SeaView* sea, u32 births, u32 bubbles) {
  return sea->scratch.counts->first_id + births + mutants_before(sea, births) +
         bubbles_before(sea, bubbles);
}

RULE u32 rows_with_newcomers(const SeaView* sea) {
  return row_after(sea, sea->scratch.counts->births, sea->scratch.bubble_count);
}

/// Adds the step's newcomers to the totals, and returns the next step's first id. One item runs it.
RULE u64 count_newcomers(const SeaView* sea) {
  const StepCounts counts = *sea->scratch.counts;
  const u32 bubbles = sea->scratch.bubble_count;
  sea->totals->births += counts.births;
  sea->totals->births_refused += counts.parents - counts.births;
  sea->totals->births_over_limit += counts.planned - counts.births;
  sea->totals->energy_in += (i64)bubbles_before(sea, bubbles) * sea->laws->bubble_energy;
  return id_after(sea, counts.births, bubbles);
}

RULES_END
