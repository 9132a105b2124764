// Sums over the bodies as they stand, for the statistics.
#pragma once
#include "ocean/state/aim.h"
#include "ocean/state/body.h"
#include "ocean/state/cell.h"
RULES_BEGIN(biotope::ocean)

RULE_STRUCT(BodySums) {
  i64 energy_held;  ///< Flesh included.
  i64 energy_in_corpses;
  i64 generations;
  i64 linked_cells;
  i64 swimming_cells;
  i64 steering_cells;
  i64 chasing_cells;
};

RULE void count_body(BodySums* sums, i32 tag, i32 energy) {
  sums->energy_held += energy;
  if (tag == TAG_CORPSE) sums->energy_in_corpses += energy;
}

RULE void count_cell(BodySums* sums, GLOBAL const Cell* cell, i32 links, Vector thrust) {
  sums->energy_held += flesh_of(cell);
  sums->generations += cell->generation;
  sums->linked_cells += links > 0 ? 1 : 0;
  sums->swimming_cells += thrust.x != 0.0F || thrust.y != 0.0F ? 1 : 0;
  sums->steering_cells += is_steering(cell) ? 1 : 0;
  sums->chasing_cells += is_chasing(cell) ? 1 : 0;
}

RULES_END
