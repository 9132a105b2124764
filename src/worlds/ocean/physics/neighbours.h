// What the rules may ask of the grid, which each target keeps in its own way.
#pragma once
#include "ocean/physics/physics.h"
#include "ocean/state/sea_view.h"
RULES_BEGIN(biotope::ocean)

/// The row that a search finds, or NO_HANDLE.
PER_TARGET u32 nearest_body(const SeaView* sea, u32 seeker, BodySearch search);
/// How many bodies pass `is_cell_in_square` for the density square at a place.
PER_TARGET u32 cells_in_square(const SeaView* sea, Place at);

/// The nearest match so far.
RULE_STRUCT(Closest) {
  float squared_distance;
  u32 row;
};

/// Of two that are equally near, the one with the lower id is taken.
RULE void consider(const SeaView* sea, u32 seeker, const BodySearch* search, u32 row,
                   Closest* closest) {
  if (is_unwanted(search, sea->bodies.tag[row], sea->bodies.bulk + row,
                  sea->bodies.body_gape + row) ||
      row == seeker)
    return;
  const float squared = squared_length(offset_between(sea->laws, search->from.x, search->from.y,
                                                      sea->bodies.x[row], sea->bodies.y[row]));
  if (squared > closest->squared_distance) return;
  if (squared == closest->squared_distance &&
      (closest->row == NO_HANDLE || id_of(sea, closest->row) < id_of(sea, row)))
    return;
  closest->squared_distance = squared;
  closest->row = row;
}

/// Cells keep company, so a look close by usually ends a search for one.
RULE float first_reach(const BodySearch* search) {
  return is_cell(search->least_tag) && search->reach > 7.0F ? 4.5F : search->reach;
}

/// Every cell of the density square at a place is this near to it. A square is a little wider than
/// DENSITY_SIDE where that does not divide the sea.
RULE float density_reach() { return 1.125F * DENSITY_SIDE; }

RULE bool is_cell_in_square(const SeaView* sea, u32 row, u32 square) {
  return is_cell(sea->bodies.tag[row]) && density_square(sea->laws, place_of(sea, row)) == square;
}

RULES_END
