// What a sea counts and remembers. None of it decides anything.
#ifndef BIOTOPE_OCEAN_RULES_RECORDS_H
#define BIOTOPE_OCEAN_RULES_RECORDS_H
#include "ocean/rules/cell.h"
RULES_BEGIN(biotope::ocean)

/// Running totals. Energy is in thousandths.
RULE_STRUCT(Totals) {
  i64 founders;
  i64 births;
  i64 births_refused;
  i64 births_over_limit;  ///< Those of the refused that the cell limit stopped.
  i64 births_unpaid;
  i64 eggs_of_large_organisms;
  i64 deaths_starved;
  i64 deaths_injured;
  i64 deaths_old;
  i64 deaths_suicide;
  i64 deaths_crushed;
  i64 deaths_erased;      ///< By an edit.
  i64 deaths_on_arrival;  ///< Migrants for whom the cell limit left no room.
  i64 cell_steps;
  i64 sense_readings;
  i64 energy_in;
  i64 energy_out;
  i64 energy_grazed;
  i64 energy_scavenged;
  i64 energy_hunted;
  i64 energy_to_corpses;
  i64 energy_escaped;    ///< The part of `energy_out` that left in bubbles that nobody ate.
  i64 energy_destroyed;  ///< The part that went with what was crushed, erased or died on arrival.
  i64 energy_destroyed_in_corpses;
};

/// What the carriers of one genome have done.
RULE_STRUCT(Career) {
  i64 living;
  i64 ever;
  u64 last_death;
  // Energy eaten, in thousandths.
  i64 grazed;
  i64 scavenged;
  i64 hunted;  ///< From the corpses of cells that its own species killed.
};

RULE Career new_career(u64 origin_step) {
  const Career career = {0, 0, origin_step, 0, 0, 0};
  return career;
}

/// Where a meal is written down.
RULE_STRUCT(MealRecords) {
  GLOBAL i64* total;
  GLOBAL i64* career;
};

RULE MealRecords meal_records(GLOBAL Totals* totals, GLOBAL Career* career, i32 eater_tag,
                              i32 food_tag, i32 slayer) {
  const MealRecords grazed = {&totals->energy_grazed, &career->grazed};
  const MealRecords hunted = {&totals->energy_hunted, &career->hunted};
  const MealRecords scavenged = {&totals->energy_scavenged, &career->scavenged};
  if (food_tag != TAG_CORPSE) return grazed;
  return slayer == eater_tag ? hunted : scavenged;
}

RULE GLOBAL i64* deaths_by(GLOBAL Totals* totals, u32 fate) {
  if (fate == FATE_STARVED) return &totals->deaths_starved;
  if (fate == FATE_INJURED) return &totals->deaths_injured;
  return fate == FATE_OLD ? &totals->deaths_old : &totals->deaths_suicide;
}

/// Sums over the bodies as they stand.
RULE_STRUCT(BodySums) {
  i64 energy_held;  ///< Flesh included.
  i64 energy_in_corpses;
  i64 generations;
  i64 linked_cells;
  i64 swimming_cells;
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
}

/// An organism is the cells that are joined by links and descend by fission from one egg. One of
/// this many cells counts as large.
enum { LARGE_ORGANISM = 5 };

RULE bool is_bond(GLOBAL const Cell* cells, GLOBAL const Link* link) {
  return link->owner != NO_HANDLE && link->other != NO_HANDLE &&
         cells[link->owner].organism == cells[link->other].organism;
}

/// The cells of one organism that a search has found, as far as it needs to go.
RULE_STRUCT(Members) {
  u32 handles[LARGE_ORGANISM];
  u32 count;
};

RULE void note_member(Members* found, GLOBAL const Cell* cells, u32 handle) {
  if (handle == NO_HANDLE || found->count == LARGE_ORGANISM) return;
  if (cells[handle].organism != cells[found->handles[0]].organism) return;
  for (u32 known = 0; known < found->count; ++known) {
    if (found->handles[known] == handle) return;
  }
  found->handles[found->count++] = handle;
}

RULE bool is_in_large_organism(GLOBAL const Cell* cells, GLOBAL const Link* links, u32 handle) {
  Members found = {{handle}, 1};
  for (u32 next = 0; next < found.count && found.count < LARGE_ORGANISM; ++next) {
    GLOBAL const Cell* cell = &cells[found.handles[next]];
    for (int s = 0; s < SLOTS; ++s) {
      if (cell->slots[s].link != NO_HANDLE)
        note_member(&found, cells, links[cell->slots[s].link].other);
    }
    for (u32 link = cell->first_incoming; link != NO_HANDLE; link = links[link].next_incoming)
      note_member(&found, cells, links[link].owner);
  }
  return found.count == LARGE_ORGANISM;
}

RULES_END
#endif
