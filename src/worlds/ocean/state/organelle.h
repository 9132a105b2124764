// An entry in a world's catalogue of organelles. What each type does is in organelles/.
#pragma once
#include "ocean/state/field_macros.h"
RULES_BEGIN(biotope::ocean)

enum { ORGANELLE_NONE = 0, LARGEST_CATALOGUE = 255, OWN_KEY_BYTES = 56 };

/// What an organelle is aimed at. The numbers are stored in snapshots and never change.
enum Target {
  TARGET_BUBBLE,
  TARGET_CORPSE,
  TARGET_KIN,
  TARGET_STRANGER,
  TARGET_ANY_CELL,
  TARGET_ROCK,
  TARGET_STONE,
  TARGET_PREY,
  TARGETS
};

RULE_STRUCT(Organelle) {
  u32 type;
  i32 growth_cost;  ///< For each step of development.
  u32 growth_steps;
  i32 upkeep;    ///< For each step once grown.
  i32 use_cost;  ///< For each reading or output.
  u32 cooldown;
  /// In thousandths: as large as it can be before a sum could overflow. 0 if it has no power to
  /// scale.
  i32 largest_size;
  /// The struct that its type's file declares, so that a new type changes nothing here.
  u8 own_keys[OWN_KEY_BYTES];
};

/// As in `KEYS(Spikes, organelle)->attack`.
#define KEYS(Type, organelle) ((GLOBAL const Type*)(organelle)->own_keys)

RULES_END
