// An entry in a world's catalogue. Its numbers are stored in snapshots and never change.
#ifndef BIOTOPE_OCEAN_RULES_ORGANELLE_H
#define BIOTOPE_OCEAN_RULES_ORGANELLE_H
#include "core/portable/prelude.h"
RULES_BEGIN(biotope::ocean)

/// Energy and hit points are whole numbers of thousandths.
enum { MILLI = 1000, LARGEST_CATALOGUE = 255 };

enum OrganelleType {
  ORGANELLE_NONE,
  ORGANELLE_HORMONE,
  ORGANELLE_NEURON_IN,
  ORGANELLE_FLAGELLUM,
  ORGANELLE_SPIKES,
  ORGANELLE_SIZE,
  ORGANELLE_CELL_WALL,
  ORGANELLE_SENSE,
  ORGANELLE_EAT_DEAD,
  ORGANELLE_CONNECTION,
  ORGANELLE_TYPES
};

/// What a sense looks for. A connection takes kin, any cell, or rock.
enum Target {
  TARGET_BUBBLE,
  TARGET_CORPSE,
  TARGET_KIN,
  TARGET_STRANGER,
  TARGET_ANY_CELL,
  TARGET_ROCK,
  TARGET_STONE,
  TARGETS
};

/// Fields that an entry's type does not use are 0. Ranges are those that keep sums from
/// overflowing.
RULE_STRUCT(Organelle) {
  u32 type;
  i32 use_cost;      ///< For each reading or output; up to 1,000 E.
  u32 cooldown;      ///< 1 to 100,000 steps.
  i32 growth_cost;   ///< For each step of development; up to 10 E.
  u32 growth_steps;  ///< 1 to 5,000.
  i32 upkeep;        ///< For each step once grown; up to 100 E.

  float force;  ///< Flagellum: up to 1.
  i32 attack;   ///< Spikes: up to 1,000 hp a step.
  i32 defence;  ///< Cell wall: up to 1,000 hp a step.
  i32 bite;     ///< Eat-dead: up to 10,000 E.

  i32 extra_energy;    ///< Size: up to 50,000 E.
  i32 extra_hp;        ///< Size: up to 10,000 hp.
  float extra_radius;  ///< Size: up to 3.
  float extra_mass;    ///< Size: up to 50.

  u32 target;   ///< Sense and connection.
  float reach;  ///< Sense: up to 160.

  // A connection, and the modifiers that it starts with.
  u32 rod;         ///< 1 pushes and pulls; 0 is a rope.
  float length;    ///< 0.5 to 16.
  float strength;  ///< 0.001 to 2.
  u32 neuron_out;
  u32 muscle;
  float reference;
  u32 check;
  u32 check_hormone;  ///< Counted from 0.
  u32 check_comparison;
  float check_value;
};

RULE bool is_input(u32 type) {
  return type == ORGANELLE_HORMONE || type == ORGANELLE_NEURON_IN || type == ORGANELLE_SENSE ||
         type == ORGANELLE_CONNECTION;
}

RULE bool is_output(u32 type) {
  return type == ORGANELLE_HORMONE || type == ORGANELLE_FLAGELLUM || type == ORGANELLE_CONNECTION;
}

RULES_END
#endif
