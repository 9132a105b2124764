// The types of organelle. Each has a file of its name in this folder. CONTRIBUTING.md shows how to
// add one.
#pragma once
#include "ocean/state/organelle.h"
RULES_BEGIN(biotope::ocean)

// A type's number is stored in snapshots, and the order of the lines is that of their keys in the
// hash, so a new type goes last and takes the next number. YES in a column says that the type's
// file has the function of that name, such as `spikes_touch`:
//
//   build  adds to the cell's body, for as long as the organelle is grown
//   read   makes it an input, and takes a reading
//   act    makes it an output, and acts on the value in `slot->held`
//   touch  runs in each step for each body that the cell touches, once however many it has grown.
//          Several may run at once for one cell, so it changes things only by state/effects.h.
// clang-format off
#define ORGANELLE_LIST(X) \
  /*                      number  build  read  act   touch */ \
  X(HORMONE,    hormone,    1,    NO,    YES,  YES,  NO) \
  X(NEURON_IN,  neuron_in,  2,    NO,    YES,  NO,   NO) \
  X(FLAGELLUM,  flagellum,  3,    NO,    NO,   YES,  NO) \
  X(SPIKES,     spikes,     4,    YES,   NO,   NO,   YES) \
  X(CELL_WALL,  cell_wall,  6,    YES,   NO,   NO,   NO) \
  X(EAT_DEAD,   eat_dead,   8,    YES,   NO,   NO,   YES) \
  X(SIZE,       size,       5,    YES,   NO,   NO,   NO) \
  X(SENSE,      sense,      7,    NO,    YES,  NO,   NO) \
  X(CONNECTION, connection, 9,    YES,   YES,  YES,  YES) \
  X(JAW,        jaw,        10,   YES,   NO,   NO,   YES) \
  /* The list ends here. */

#define HOOK_YES(code) code
#define HOOK_NO(code)
#define TYPE_NUMBER(NAME, name, number, build, read, act, touch) ORGANELLE_##NAME = number,
#define TYPE_COUNT(NAME, name, number, build, read, act, touch) +1
#define INPUT_BIT(NAME, name, number, build, read, act, touch) HOOK_##read(| 1 << number)
#define OUTPUT_BIT(NAME, name, number, build, read, act, touch) HOOK_##act(| 1 << number)
#define TOUCH_BIT(NAME, name, number, build, read, act, touch) HOOK_##touch(| 1 << number)

enum { ORGANELLE_LIST(TYPE_NUMBER) ORGANELLE_TYPES = 1 ORGANELLE_LIST(TYPE_COUNT) };
/// Random catalogues draw from the types up to this one, and snapshots always hold their keys.
enum { LAST_ORIGINAL_TYPE = 9 };
/// Sets of types, with a bit for each.
enum {
  INPUT_TYPES = 0 ORGANELLE_LIST(INPUT_BIT),
  OUTPUT_TYPES = 0 ORGANELLE_LIST(OUTPUT_BIT),
  TOUCH_TYPES = 0 ORGANELLE_LIST(TOUCH_BIT)
};
// clang-format on

RULE bool is_input(u32 type) { return (INPUT_TYPES >> type & 1) != 0; }
RULE bool is_output(u32 type) { return (OUTPUT_TYPES >> type & 1) != 0; }

RULES_END
