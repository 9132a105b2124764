// Random instructions, and random changes to one, with each field on its natural scale.
#pragma once
#include "core/portable/random_numbers.h"
#include "ocean/rules/instruction_fields.h"
RULES_BEGIN(biotope::ocean)

/// Where a constant's meaningful values lie. Constants are rounded so that people can read them.
RULE_STRUCT(NaturalScale) {
  float least;
  float span;
  float marks;  ///< How many distinct values there are to a unit.
};

RULE NaturalScale natural_scale(float least, float span, float marks) {
  const NaturalScale scale = {least, span, marks};
  return scale;
}

RULE NaturalScale scale_of_turns() { return natural_scale(0.0F, 1.0F, 1000.0F); }
RULE NaturalScale scale_of_signals() { return natural_scale(-2.0F, 4.0F, 1000.0F); }

/// The scale of a number that is compared with `operand`.
RULE NaturalScale scale_of_operand(u32 operand) {
  if (operand == OPERAND_ENERGY) return natural_scale(0.0F, 3000.0F, 1.0F);
  if (operand == OPERAND_HP) return natural_scale(0.0F, 10.0F, 10.0F);
  if (operand == OPERAND_AGE) return natural_scale(0.0F, 10000.0F, 1.0F);
  if (operand >= OPERAND_VALID) return natural_scale(0.0F, 1.0F, 2.0F);
  return operand >= OPERAND_SLOT ? scale_of_turns() : scale_of_signals();
}

RULE NaturalScale scale_of_field(Instruction in, u32 field) {
  if (in.opcode == OP_IF) return scale_of_operand(field == FIELD_VALUE ? in.last : in.first);
  const bool direction = in.opcode == OP_EGG || in.opcode == OP_FISSION ||
                         (in.opcode == OP_PRIO && in.mode == PRIO_ADD);
  return direction && field == FIELD_VALUE ? scale_of_turns() : scale_of_signals();
}

RULE float rounded_to_scale(float x, NaturalScale scale) {
  const float marks = as_constant(x) * scale.marks;
  return (float)(i32)(marks + (marks < 0.0F ? -0.5F : 0.5F)) / scale.marks;
}

RULE float random_constant(NaturalScale scale, Dice* dice) {
  return rounded_to_scale(scale.least + scale.span * roll_unit(dice), scale);
}

/// Moves by up to a tenth of the scale, or of the value itself if that lies far off the scale.
RULE float nudged_constant(float x, NaturalScale scale, Dice* dice) {
  const float reach = greater(0.1F * greater(scale.span, magnitude(x)), 1.0F / scale.marks);
  return rounded_to_scale(x + reach * centred(roll(dice)), scale);
}

/// Each kind of value is as likely as any other, however many slots it has.
RULE u32 random_operand(Dice* dice) {
  const u32 kind = roll_below(dice, 6);
  if (kind < 3) return OPERAND_ENERGY + kind;
  return OPERAND_HORMONE + (kind - 3) * SLOTS + roll_below(dice, SLOTS);
}

/// None, one or two of the if entries.
RULE u32 random_if_entries(Dice* dice) {
  u32 entries = 0;
  if (roll_chance(dice, 0.75F)) entries |= 1U << roll_below(dice, SLOTS);
  if (roll_chance(dice, 0.25F)) entries |= 1U << roll_below(dice, SLOTS);
  return entries;
}

RULE u32 random_first(u32 opcode, Dice* dice) {
  if (opcode == OP_IF) return random_operand(dice);
  return opcode == OP_JUMP ? random_if_entries(dice) : roll_below(dice, SLOTS + 1);
}

RULE u32 random_last(u32 opcode, Dice* dice) {
  if (opcode != OP_IF) return 1 + roll_below(dice, SLOTS);
  return roll_chance(dice, 0.75F) ? (u32)OPERAND_NUMBER : random_operand(dice);
}

RULE Instruction with_field_redrawn(Instruction in, u32 field, u32 length, u32 entries,
                                    Dice* dice) {
  const u32 opcode = in.opcode;
  if (field == FIELD_FLAGS) {
    const float chance = opcode == OP_JUMP ? 0.5F : 0.25F;
    in.flags = (u8)((roll_chance(dice, chance) ? flag_of(opcode) : 0) | position_of(in));
  }
  if (field == FIELD_MODE) in.mode = (u8)roll_below(dice, count_modes(opcode));
  if (field == FIELD_SOURCE) {
    in.source = (u8)roll_below(dice, count_sources(opcode, length, entries));
  }
  if (field == FIELD_SLOT) in.slot = (u8)roll_below(dice, SLOTS);
  if (field == FIELD_HORMONE) in.hormone = (u8)roll_below(dice, SLOTS);
  if (field == FIELD_FIRST) in.first = (u8)random_first(opcode, dice);
  if (field == FIELD_LAST) in.last = (u8)random_last(opcode, dice);
  if (field == FIELD_VALUE) in.value = random_constant(scale_of_field(in, field), dice);
  if (field == FIELD_SECOND) in.second = random_constant(scale_of_field(in, field), dice);
  return in;
}

/// Slots, modes and the like have no neighbours to be nudged to, so they are redrawn.
RULE Instruction with_field_nudged(Instruction in, u32 field, u32 length, u32 entries, Dice* dice) {
  if (field == FIELD_VALUE) {
    in.value = nudged_constant(in.value, scale_of_field(in, field), dice);
  } else if (field == FIELD_SECOND) {
    in.second = nudged_constant(in.second, scale_of_field(in, field), dice);
  } else if (field == FIELD_SOURCE && in.opcode == OP_JUMP) {
    in.source = (u8)((in.source + (roll_chance(dice, 0.5F) ? 1 : length - 1)) % length);
  } else if (field == FIELD_FIRST && in.opcode == OP_JUMP) {
    in.first ^= (u8)(1U << roll_below(dice, SLOTS));
  } else {
    in = with_field_redrawn(in, field, length, entries, dice);
  }
  return in;
}

/// Draws every field that the instruction uses, except those in `kept`.
RULE Instruction completed_at_random(Instruction in, u32 kept, u32 length,
                                     GLOBAL const Organelle* catalogue, u32 entries, Dice* dice) {
  for (u32 field = 1; field < FIELDS_END; field <<= 1) {
    if ((fields_used(in, catalogue) & ~kept & field) != 0) {
      in = with_field_redrawn(in, field, length, entries, dice);
    }
  }
  return canonical_instruction(in, length, catalogue, entries);
}

RULE Instruction blank_instruction(u32 opcode) {
  const Instruction in = {(u8)opcode, 0, 0, 0, 0, 0, 0, 0, 0.0F, 0.0F};
  return in;
}

/// Instructions with more forms come up more often. Only a knock-out makes `mutated`.
enum { OPCODE_LOTS = 32 };
RULE_CONSTANT u8 OPCODE_LOTTERY[OPCODE_LOTS] = {
    OP_NOTHING, OP_SUICIDE, OP_SHED, OP_CHECK, OP_NEURON_OUT, OP_MUSCLE,  OP_HORMONE, OP_HORMONE,
    OP_GROW,    OP_GROW,    OP_GROW, OP_GROW,  OP_GROW,       OP_GROW,    OP_GROW,    OP_GROW,
    OP_PRIO,    OP_PRIO,    OP_PRIO, OP_PRIO,  OP_IF,         OP_IF,      OP_IF,      OP_IF,
    OP_JUMP,    OP_JUMP,    OP_JUMP, OP_JUMP,  OP_FISSION,    OP_FISSION, OP_EGG,     OP_EGG};

/// A canonical instruction for a genome of `length`.
RULE Instruction random_instruction(u32 length, GLOBAL const Organelle* catalogue, u32 entries,
                                    Dice* dice) {
  u32 opcode = OPCODE_LOTTERY[roll_below(dice, OPCODE_LOTS)];
  if (opcode == OP_GROW && entries == 0) opcode = OP_NOTHING;
  return completed_at_random(blank_instruction(opcode), 0, length, catalogue, entries, dice);
}

/// One of a set of fields, which must not be empty.
RULE u32 random_field(u32 fields, Dice* dice) {
  u32 count = 0;
  for (u32 rest = fields; rest != 0; rest &= rest - 1) ++count;
  for (u32 skip = roll_below(dice, count); skip > 0; --skip) fields &= fields - 1;
  return fields & ~(fields - 1);
}

/// A canonical instruction with one field nudged or redrawn, and any field that this brings into
/// use drawn too. One with no fields has only its kind to change.
RULE Instruction varied_instruction(Instruction in, u32 length, GLOBAL const Organelle* catalogue,
                                    u32 entries, Dice* dice) {
  const u32 used = fields_used(in, catalogue);
  if (used == 0) return random_instruction(length, catalogue, entries, dice);
  const u32 field = random_field(used, dice);
  if (roll_chance(dice, 0.5F)) {
    in = with_field_nudged(in, field, length, entries, dice);
  } else {
    in = with_field_redrawn(in, field, length, entries, dice);
  }
  return completed_at_random(in, used, length, catalogue, entries, dice);
}

RULES_END
