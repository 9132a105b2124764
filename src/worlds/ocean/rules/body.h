// What every body is, and how it lies in the sea.
#ifndef BIOTOPE_OCEAN_RULES_BODY_H
#define BIOTOPE_OCEAN_RULES_BODY_H
#include "core/portable/dice.h"
#include "core/portable/turns.h"
#include "ocean/rules/laws.h"
RULES_BEGIN(biotope::ocean)

/// What a body is. A living cell's tag is its species, so one comparison serves every sense.
enum Tag {
  TAG_GONE,
  TAG_STONE,
  TAG_HOT_BUBBLE,
  TAG_BUBBLE,
  TAG_CORPSE,
  TAG_FIRST_SPECIES,
  TAG_LAST_SPECIES = 0x7FFFFFFF
};

/// A handle that names nothing.
RULE_CONSTANT u32 NO_HANDLE = 0xFFFFFFFFU;

RULE bool is_cell(i32 tag) { return tag >= TAG_FIRST_SPECIES; }
RULE bool is_bubble(i32 tag) { return tag == TAG_HOT_BUBBLE || tag == TAG_BUBBLE; }

RULE float corpse_radius(float cell_radius) {
  return greater(cell_radius * CORPSE_SHRINKAGE, SMALLEST_RADIUS);
}

RULE_STRUCT(Place) {
  u32 x;
  u32 y;
};

/// The shortest way from one place to another.
RULE Vector offset(GLOBAL const Laws* laws, Place from, Place to) {
  const Vector way = {(float)(i32)(to.x - from.x) * laws->x_unit,
                      (float)(i32)(to.y - from.y) * laws->y_unit};
  return way;
}

/// For moves shorter than half the sea.
RULE Place shifted(GLOBAL const Laws* laws, Place from, float dx, float dy) {
  const Place to = {from.x + (u32)(i32)(dx * laws->x_per_unit),
                    from.y + (u32)(i32)(dy * laws->y_per_unit)};
  return to;
}

/// Height above the floor.
RULE float altitude(GLOBAL const Laws* laws, u32 y) {
  return (laws->wraps_y != 0U ? (float)y : (float)(i32)y) * laws->y_unit;
}

/// The height as a fraction of the sea's, in 32 bits like x.
RULE u32 height_fraction(GLOBAL const Laws* laws, u32 y) {
  return laws->wraps_y != 0U ? y : (u32)within_int((i32)y, 0, 0x3FFFFFFF) << 2;
}

/// Which of `parts` equal parts a 32-bit fraction falls in.
RULE u32 part_of(u32 fraction, u32 parts) { return (u32)(((u64)fraction * parts) >> 32); }

/// Density is judged on fixed squares about this wide.
RULE_CONSTANT float CENSUS_SIDE = 4.0F;
/// Overfull squares are thinned at every multiple of this many steps.
enum { CRUSH_INTERVAL = 16 };
RULE u32 census_columns(GLOBAL const Laws* laws) { return (u32)(laws->width / CENSUS_SIDE); }
RULE u32 census_rows(GLOBAL const Laws* laws) { return (u32)(laws->height / CENSUS_SIDE); }
RULE u32 census_square(GLOBAL const Laws* laws, Place at) {
  return part_of(height_fraction(laws, at.y), census_rows(laws)) * census_columns(laws) +
         part_of(at.x, census_columns(laws));
}

/// Who comes first in a contest: the lower rank, and between equal ranks the lower id.
RULE u64 contest_rank(u64 key, u64 claimant, u64 prize) {
  return random_bits(random_bits(key, claimant), prize);
}

RULES_END
#endif
