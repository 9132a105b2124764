// An organism is the cells that are joined by links and descend from one egg, by fission or as
// children that a connection kept.
#pragma once
#include "ocean/state/sea_view.h"
RULES_BEGIN(biotope::ocean)

/// One of this many cells counts as large.
enum { LARGE_ORGANISM = 5 };
/// The statistic `cells_in_bodies` counts groups of this many or more that were joined at birth.
enum { SMALLEST_BODY = 4 };

/// Whether a link joins two cells of one organism.
RULE bool is_bond(GLOBAL const Cell* cells, GLOBAL const Link* link) {
  return link->owner != NO_HANDLE && link->other != NO_HANDLE &&
         cells[link->owner].organism == cells[link->other].organism;
}

/// The rows of one organism that a search has found, as far as it needs to go.
RULE_STRUCT(FoundCells) {
  u32 rows[LARGE_ORGANISM];
  u32 count;
};

RULE void follow_bond(const SeaView* sea, u32 handle, u32 row, FoundCells* found) {
  if (found->count == LARGE_ORGANISM || !is_bond(sea->cells, &sea->links[handle])) return;
  for (u32 known = 0; known < found->count; ++known) {
    if (found->rows[known] == row) return;
  }
  found->rows[found->count++] = row;
}

RULE bool is_in_large_organism(const SeaView* sea, u32 row) {
  FoundCells found = {{row}, 1};
  for (u32 next = 0; next < found.count && found.count < LARGE_ORGANISM; ++next) {
    FOR_EACH_OWNED_LINK(sea, found.rows[next], handle) {
      follow_bond(sea, handle, sea->links[handle].other_row, &found);
    }
    FOR_EACH_INCOMING_LINK(sea, found.rows[next], handle) {
      follow_bond(sea, handle, sea->links[handle].owner_row, &found);
    }
  }
  return found.count == LARGE_ORGANISM;
}

RULES_END
