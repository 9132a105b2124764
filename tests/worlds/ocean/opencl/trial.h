// A trial puts some rules through their paces on random input. Like the rules, it compiles as both
// C++ and OpenCL C, and both must leave the same record.
#ifndef BIOTOPE_TESTS_OPENCL_TRIAL_H
#define BIOTOPE_TESTS_OPENCL_TRIAL_H
#include "ocean/rules/mutation.h"
#include "ocean/rules/turn.h"
RULES_BEGIN(biotope::ocean::test)

enum { TRIAL_ORGANELLES = 24, TRIAL_ROCK_SIDE = 16, TRIAL_NODES = 1024, TRIAL_TALLIES = 6 };

/// What all trials of one run read.
RULE_STRUCT(Stage) {
  u64 key;
  Laws laws;
  MutationMix mix;
  Organelle catalogue[TRIAL_ORGANELLES];
  i16 rock[TRIAL_ROCK_SIDE * TRIAL_ROCK_SIDE];
  float water[7][TRIAL_NODES];
};

/// One trial's memory. It is compared byte for byte, which also holds the layouts to each other.
RULE_STRUCT(Record) {
  Cell cell;
  Cell child;
  GenomeEntry genome;
  Instruction code[LONGEST_GENOME];
  Link links[SLOTS];
  u64 digest;                  ///< Of every result on the way.
  u32 tallies[TRIAL_TALLIES];  ///< How often the trial reached the cases that it is meant to.
};

RULE void note(GLOBAL Record* record, u32 bits) {
  record->digest = (record->digest ^ bits) * 0x100000001B3UL;
}

RULE void note_real(GLOBAL Record* record, float value) {
#ifdef __OPENCL_VERSION__
  note(record, as_uint(value));
#else
  note(record, __builtin_bit_cast(u32, value));
#endif
}

RULE void note_pair(GLOBAL Record* record, float x, float y) {
  note_real(record, x);
  note_real(record, y);
}

RULE void note_shove(GLOBAL Record* record, Shove shove) {
  note(record, (u32)shove.x);
  note(record, (u32)shove.y);
}

RULE void tally(GLOBAL Record* record, u32 which, bool reached) {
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

RULE Place any_place_near(GLOBAL const Stage* stage, Place centre, float most, Dice* dice) {
  const Vector way = any_vector(dice, most);
  return shifted(&stage->laws, centre, way.x, way.y);
}

RULES_END
#endif
