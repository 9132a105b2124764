// A trial puts some rules through their paces on random input. Like the rules, it compiles as both
// C++ and OpenCL C, and both must leave the same record.
#pragma once
#include "ocean/physics/rock.h"
#include "ocean/rules/mutation.h"
RULES_BEGIN(biotope::ocean::test)

enum { TRIAL_ORGANELLES = 24, TRIAL_ROCK_SIDE = 16, TRIAL_NODES = 1024, TRIAL_TALLIES = 2 };

/// What all trials of one run read.
RULE_STRUCT(TrialInputs) {
  u64 key;
  Laws laws;
  MutationMix mix;
  Organelle catalogue[TRIAL_ORGANELLES];
  i16 rock[TRIAL_ROCK_SIDE * TRIAL_ROCK_SIDE];
  float water[7][TRIAL_NODES];
};

/// One trial's memory. It is compared byte for byte, which also holds the layouts to each other.
RULE_STRUCT(TrialRecord) {
  Instruction code[LONGEST_GENOME];
  u64 digest;                  ///< Of every result on the way.
  u32 tallies[TRIAL_TALLIES];  ///< How often the trial reached the cases that it is meant to.
};

RULE void note(GLOBAL TrialRecord* record, u32 bits) {
  record->digest = (record->digest ^ bits) * 0x100000001B3UL;
}

RULE void note_real(GLOBAL TrialRecord* record, float value) {
#ifdef __OPENCL_VERSION__
  note(record, as_uint(value));
#else
  note(record, __builtin_bit_cast(u32, value));
#endif
}

RULE void note_pair(GLOBAL TrialRecord* record, float x, float y) {
  note_real(record, x);
  note_real(record, y);
}

RULE void note_fixed(GLOBAL TrialRecord* record, FixedVector fixed) {
  note(record, (u32)fixed.x);
  note(record, (u32)fixed.y);
}

RULE void tally(GLOBAL TrialRecord* record, u32 which, bool reached) {
  if (reached) ++record->tallies[which];
}

/// Between -most and most.
RULE float any_real(Dice* dice, float most) { return settled(most * centred(roll(dice))); }

RULE Vector any_vector(Dice* dice, float most) {
  Vector vector = {0.0F, 0.0F};
  vector.x = any_real(dice, most);
  vector.y = any_real(dice, most);
  return vector;
}

RULE Place any_place(Dice* dice) {
  Place place = {0, 0};
  place.x = roll(dice);
  place.y = roll(dice) >> 2;
  return place;
}

RULE Place any_place_near(GLOBAL const TrialInputs* inputs, Place centre, float most, Dice* dice) {
  const Vector delta = any_vector(dice, most);
  return shifted(&inputs->laws, centre, delta.x, delta.y);
}

RULES_END
