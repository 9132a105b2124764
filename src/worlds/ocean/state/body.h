// What every body is, and how it lies in the sea.
#pragma once
#include "core/portable/random_numbers.h"
#include "core/portable/trigonometry.h"
#include "ocean/state/field_macros.h"
#include "ocean/state/laws.h"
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

RULE bool is_cell(i32 tag) { return tag >= TAG_FIRST_SPECIES; }
RULE bool is_bubble(i32 tag) { return tag == TAG_HOT_BUBBLE || tag == TAG_BUBBLE; }

RULE_STRUCT(Place) {
  u32 x;
  u32 y;
};

/// The shortest way from one place to another.
RULE Vector offset(GLOBAL const Laws* laws, Place from, Place to) {
  const Vector delta = {(float)(i32)(to.x - from.x) * laws->x_unit,
                        (float)(i32)(to.y - from.y) * laws->y_unit};
  return delta;
}

/// For moves shorter than half the sea.
RULE Place shifted(GLOBAL const Laws* laws, Place from, float dx, float dy) {
  const Place to = {from.x + (u32)(i32)(dx * laws->x_per_unit),
                    from.y + (u32)(i32)(dy * laws->y_per_unit)};
  return to;
}

RULE float distance_between(GLOBAL const Laws* laws, Place from, Place to) {
  const Vector delta = offset(laws, from, to);
  return root(delta.x * delta.x + delta.y * delta.y);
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

/// A cell's `bulk` is the mass of all cells that are joined to it by links, and its own. Its
/// `body_gape` is the widest gape among them, where a cell counts its parent's for INFANCY steps.
/// Both are in hundredths. In a sea with jaws they are measured at every WEIGHING_INTERVAL.
enum { BULK_SCALE = 100, WEIGHING_INTERVAL = 32, INFANCY = 1000 };

/// Bodies feel the water and push back on it only once in this many steps, and bubbles then move
/// for all of those steps at once.
enum { COUPLING_INTERVAL = 4 };
RULE bool couples_at(u64 step) { return step % COUPLING_INTERVAL == 1U; }

/// Density is judged on fixed squares about this wide.
RULE_CONSTANT float DENSITY_SIDE = 4.0F;
/// Overfull squares are thinned at every multiple of this many steps.
enum { CRUSH_INTERVAL = 16 };
/// A square has room for this many times as many bubbles as solid bodies.
enum { BUBBLES_FOR_A_BODY = 8 };
RULE u32 density_columns(GLOBAL const Laws* laws) { return (u32)(laws->width / DENSITY_SIDE); }
RULE u32 density_rows(GLOBAL const Laws* laws) { return (u32)(laws->height / DENSITY_SIDE); }
RULE u64 density_squares(GLOBAL const Laws* laws) {
  return (u64)density_columns(laws) * density_rows(laws);
}
RULE u32 density_square(GLOBAL const Laws* laws, Place at) {
  return part_of(height_fraction(laws, at.y), density_rows(laws)) * density_columns(laws) +
         part_of(at.x, density_columns(laws));
}

RULES_END
