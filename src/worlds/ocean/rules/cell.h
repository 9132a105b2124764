// A living cell: all of it but the body, which lives in the columns.
#ifndef BIOTOPE_OCEAN_RULES_CELL_H
#define BIOTOPE_OCEAN_RULES_CELL_H
#include "ocean/rules/instruction.h"
#include "ocean/rules/link.h"
#include "ocean/rules/organelle.h"
RULES_BEGIN(biotope::ocean)

enum SlotFlag {
  SLOT_GROWN = 1,
  SLOT_VALID = 2,    ///< The last reading found something.
  SLOT_BEATING = 4,  ///< A flagellum is pushing.
  SLOT_ARRIVED = 8,  ///< A neuron-in has unread signals.
  SLOT_CHECK = 16,
  SLOT_NEURON_OUT = 32,
  SLOT_MUSCLE = 64
};

/// An organelle. Every time in a cell is an age, so none wraps as the world grows old.
RULE_STRUCT(Slot) {
  u8 type;  ///< ORGANELLE_NONE if the slot is empty.
  u8 entry;
  u8 flags;
  u8 first_prio;  ///< 1 to 8, or 0 for no output.
  u8 last_prio;
  u8 hormone;
  u8 check_hormone;
  u8 check_comparison;
  float reading;
  float held;  ///< The last output; for a neuron-in, the sum of its unread signals.
  u32 input_due;
  u32 output_due;
  i32 paid;
  u32 link;
  float check_value;
  float reference;
};

RULE_STRUCT(PrioEntry) {
  u8 source;  ///< An organelle slot counted from 1, or 0 if unset.
  u8 multiplies;
  u8 hormone;  ///< Counted from 1, or 0 for none.
  u8 unused;
  float number;
};

RULE_STRUCT(IfEntry) {
  u8 is_set;
  u8 comparison;
  u8 left;
  u8 right;
  float left_number;
  float right_number;
};

/// Laid out so that a turn in which only a sense and a flagellum act touches few cache lines.
RULE_STRUCT(Cell) {
  u64 parent;    ///< 0 for a founder.
  u64 organism;  ///< The id of the egg that it descends from by fission.
  u32 generation;
  u32 genome;
  u32 born;  ///< The low 32 bits of the step at which its age was 0.
  u32 dna_due;
  i32 hp;
  i32 body_charge;
  u32 first_incoming;
  u8 pc;
  u8 growing;  ///< A slot counted from 1, or 0. It is finished when the next instruction is due.

  // Worked out from the organelles by `build_of`.
  u8 inputs;  ///< A bit for each slot.
  u8 outputs;
  i32 max_hp;
  i32 attack;
  i32 defence;
  float full_radius;

  PrioEntry prios[SLOTS];
  Slot slots[SLOTS];
  float hormones[SLOTS];
  IfEntry ifs[SLOTS];
};

/// A genome's place in the pool of instructions, and in the family tree.
RULE_STRUCT(GenomeEntry) {
  u64 id;  ///< 0 while the entry is free.
  u64 parent;
  u64 origin_step;
  u32 start;
  u32 length;
  u32 family;  ///< The founder's species, whose name its descendants share.
  u32 unused;
};

/// What a cell does to the things that it touches, kept beside its body to spare a look inside.
enum Trait {
  TRAIT_EATS_DEAD = 1,
  TRAIT_SPIKED = 2,
  TRAIT_SEEKS_KIN = 4,
  TRAIT_SEEKS_STRANGERS = 8,
  TRAIT_SEEKS_ROCK = 16
};

/// What the organelles make of a cell's body.
RULE_STRUCT(Build) {
  float mass;
  i32 capacity;
  i32 drain;
  u32 traits;
};

/// What a cell's rules may read or write besides the cell itself.
RULE_STRUCT(Surroundings) {
  GLOBAL const Laws* laws;
  GLOBAL const Organelle* catalogue;
  GLOBAL const GenomeEntry* genomes;
  GLOBAL const Instruction* code;
  GLOBAL Link* links;
  u32 catalogue_size;
};

enum Fate {
  FATE_LIVES,
  FATE_BREEDS,
  FATE_BARREN,
  FATE_STARVED,
  FATE_INJURED,
  FATE_OLD,
  FATE_SUICIDE
};

/// One cell's turn in one step: what it starts from, and what the sea must do afterwards.
RULE_STRUCT(Turn) {
  u32 age;
  i32 energy;
  i32 spent;  ///< Energy that has left the world.
  u32 fate;
  u32 dropped_link;
  u32 signalled;  ///< A bit for each slot whose `held` goes down its link.
  bool rebuilt;   ///< `build_of` would now give something else.
  bool steered;   ///< So would `thrust_of`.
  bool short_of_energy;
};

RULE bool has(GLOBAL const Slot* slot, u32 flag) { return (slot->flags & flag) != 0U; }
RULE void mark(GLOBAL Slot* slot, u32 flag, bool on) {
  slot->flags = (u8)(on ? slot->flags | flag : slot->flags & ~flag);
}
RULE bool is_grown(GLOBAL const Slot* slot, u32 type) {
  return slot->type == type && has(slot, SLOT_GROWN);
}
RULE float as_signal(float value) {
  return settled(within(value, -LARGEST_SIGNAL, LARGEST_SIGNAL));
}

RULE bool compare(float left, u32 comparison, float right) {
  if (comparison == IS_LESS) return left < right;
  return comparison == IS_GREATER ? left > right : left == right;
}

RULE void empty_slot(GLOBAL Slot* slot) {
  const Slot nothing = {ORGANELLE_NONE, 0,    0, 0, 0, 0,         0,    0,
                        0.0F,           0.0F, 0, 0, 0, NO_HANDLE, 0.0F, 0.0F};
  *slot = nothing;
}

/// Pays what it can of something that cannot be declined, and says how much that was.
RULE i32 spend(Turn* turn, i32 cost) {
  const i32 paid = lesser_int(cost, turn->energy);
  turn->energy -= paid;
  turn->spent += paid;
  return paid;
}

/// Pays in full and lives on, or does without.
RULE bool afford(Turn* turn, i32 cost) {
  if (turn->energy <= cost) {
    turn->short_of_energy = true;
    return false;
  }
  spend(turn, cost);
  return true;
}

/// The energy in a cell's flesh, which goes to its corpse along with what it has left.
RULE i32 flesh_of(GLOBAL const Cell* cell) {
  i32 flesh = cell->body_charge;
  for (int s = 0; s < SLOTS; ++s) flesh += cell->slots[s].paid / 2;
  return flesh;
}

RULE void hurt(GLOBAL Cell* cell, i32 damage) { cell->hp = greater_int(cell->hp - damage, 0); }

RULES_END
#endif
