// The rules in lane types, compiled for one value at a time.
#pragma once
#include "ocean/state/body.h"
RULES_BEGIN(biotope::ocean)

/// The lattice is true to real water only well below its speed of sound.
RULE_CONSTANT float TOP_FLOW = 0.1F;

/// Asks for the nearest other body within reach whose tag lies in a range.
RULE_STRUCT(BodySearch) {
  Place from;
  float reach;
  i32 least_tag;
  i32 most_tag;
  i32 except_tag;
  i32 bulk_limit;      ///< Unless it is 0, the search is for prey, which has less bulk than this.
  i32 kin_gape_limit;  ///< Prey may have the `except_tag`, if its `body_gape` is below this.
};

/// A node has a bit for each neighbour that is rock. One that is rock itself has them all.
enum { ALL_WALLS = 0x1EF };
RULE i32 wall_bit(int dx, int dy) { return 1 << (3 * (dy + 1) + dx + 1); }

#include "ocean/physics/contact_lanes.h"
#include "ocean/physics/motion_lanes.h"
#include "ocean/physics/search_lanes.h"
#include "ocean/physics/water_lanes.h"
// After those, which it builds on.
#include "ocean/physics/link_lanes.h"

RULE float water_velocity(GLOBAL const Laws* laws, GLOBAL const float* lattice, Stencil at) {
  GLOBAL const float* lower = lattice + at.corner;
  GLOBAL const float* upper = lower + laws->water_stride;
  return blend(laws, at, lower[0], lower[1], upper[0], upper[1]);
}

RULES_END
