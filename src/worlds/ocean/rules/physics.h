// The rules in lane types, compiled for one value at a time.
#ifndef BIOTOPE_OCEAN_RULES_PHYSICS_H
#define BIOTOPE_OCEAN_RULES_PHYSICS_H
#include "ocean/rules/body.h"
RULES_BEGIN(biotope::ocean)

/// The lattice is true to real water only well below its speed of sound.
RULE_CONSTANT float TOP_FLOW = 0.1F;

/// A node has a bit for each neighbour that is rock. One that is rock itself has them all.
enum { ALL_WALLS = 0x1EF };
RULE i32 wall_bit(int dx, int dy) { return 1 << (3 * (dy + 1) + dx + 1); }

RULE Real fetch(GLOBAL const float* values, Whole index) { return values[index]; }
RULE Real load(GLOBAL const float* first) { return *first; }

// In alphabetical order, which is also the order in which they need each other.
#include "ocean/rules/contact_lanes.h"
#include "ocean/rules/motion_lanes.h"
#include "ocean/rules/water_lanes.h"

RULES_END
#endif
