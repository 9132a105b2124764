// The shape of the language: which fields each instruction uses, and the values they may take.
#pragma once
#include "ocean/organelles/list.h"
#include "ocean/state/instruction.h"
#include "ocean/state/organelle.h"
RULES_BEGIN(biotope::ocean)

/// Whether a field is used depends only on those before it.
enum InstructionField {
  FIELD_FLAGS = 1,
  FIELD_MODE = 2,
  FIELD_SOURCE = 4,
  FIELD_SLOT = 8,
  FIELD_HORMONE = 16,
  FIELD_FIRST = 32,
  FIELD_LAST = 64,
  FIELD_VALUE = 128,
  FIELD_SECOND = 256,
  FIELDS_END = 512
};

/// The one flag that an instruction can carry, or 0.
RULE u32 flag_of(u32 opcode) {
  if (opcode == OP_CHECK || opcode == OP_NEURON_OUT || opcode == OP_MUSCLE) return FLAG_OFF;
  if (opcode == OP_PRIO || opcode == OP_FISSION) return FLAG_HORMONE;
  if (opcode == OP_HORMONE) return FLAG_PUMP;
  if (opcode == OP_JUMP) return FLAG_UNLESS;
  return 0;
}

RULE u32 count_modes(u32 opcode) {
  if (opcode == OP_CHECK || opcode == OP_IF) return COMPARISONS;
  if (opcode == OP_PRIO || opcode == OP_HORMONE || opcode == OP_JUMP) return 2;
  if (opcode == OP_FISSION) return PLACEMENTS;
  if (opcode == OP_EGG) return PLACE_CHAIN;
  return 1;
}

RULE u32 count_sources(u32 opcode, u32 length, u32 entries) {
  if (opcode == OP_GROW) return entries;
  return opcode == OP_JUMP ? length : (u32)SLOTS;
}

RULE u8 canonical_operand(u32 operand) {
  operand %= OPERANDS;
  return (u8)(operand > OPERAND_AGE && operand < OPERAND_HORMONE ? (u32)OPERAND_NUMBER : operand);
}

RULE u32 fields_if(bool used, u32 fields) { return used ? fields : 0; }

/// A set of `InstructionField`. The instruction's fields must be in range.
RULE u32 fields_used(Instruction in, GLOBAL const Organelle* catalogue) {
  const bool flagged = is_flagged(in);
  const u32 birth = FIELD_MODE | FIELD_VALUE | fields_if(in.mode != PLACE_ABSOLUTE, FIELD_SLOT);
  switch (in.opcode) {
    case OP_GROW: {
      const u32 type = catalogue[in.source].type;
      return FIELD_SOURCE | FIELD_SLOT | fields_if(type == ORGANELLE_HORMONE, FIELD_HORMONE) |
             fields_if(is_output(type), FIELD_FIRST | fields_if(in.first != 0, FIELD_LAST));
    }
    case OP_SHED:
      return FIELD_SLOT;
    case OP_CHECK:
      return FIELD_FLAGS | FIELD_SLOT |
             fields_if(!flagged, FIELD_MODE | FIELD_HORMONE | FIELD_VALUE);
    case OP_NEURON_OUT:
      return FIELD_FLAGS | FIELD_SLOT;
    case OP_MUSCLE:
      return FIELD_FLAGS | FIELD_SLOT | fields_if(!flagged, FIELD_VALUE);
    case OP_PRIO:
      return FIELD_FLAGS | FIELD_MODE | FIELD_SOURCE | FIELD_SLOT | FIELD_VALUE |
             fields_if(flagged, FIELD_HORMONE);
    case OP_HORMONE:
      return FIELD_FLAGS | FIELD_MODE | FIELD_HORMONE | FIELD_VALUE;
    case OP_IF:
      return FIELD_MODE | FIELD_SLOT | FIELD_FIRST | FIELD_LAST |
             fields_if(in.first == OPERAND_NUMBER, FIELD_VALUE) |
             fields_if(in.last == OPERAND_NUMBER, FIELD_SECOND);
    case OP_JUMP:
      return FIELD_FLAGS | FIELD_MODE | FIELD_SOURCE | FIELD_FIRST;
    case OP_FISSION:
      return birth | FIELD_FLAGS | fields_if(flagged, FIELD_HORMONE | FIELD_SECOND);
    case OP_EGG:
      return birth;
    default:
      return 0;
  }
}

RULE Instruction with_fields_in_range(Instruction in, u32 length, u32 entries) {
  in.opcode %= OPCODES;
  if (in.opcode == OP_GROW && entries == 0) in.opcode = OP_NOTHING;
  in.flags = (u8)((in.flags & flag_of(in.opcode)) | position_of(in));
  in.mode = (u8)(in.mode % count_modes(in.opcode));
  in.source = (u8)(in.source % count_sources(in.opcode, length, entries));
  in.slot %= SLOTS;
  in.hormone %= SLOTS;
  if (in.opcode == OP_GROW) {
    const bool has_output = in.first != 0 && in.last != 0;
    in.first = (u8)(has_output ? (in.first - 1) % SLOTS + 1 : 0);
    in.last = (u8)(has_output ? (in.last - 1) % SLOTS + 1 : 0);
  } else if (in.opcode == OP_IF) {
    in.first = canonical_operand(in.first);
    in.last = canonical_operand(in.last);
  }
  in.value = as_constant(in.value);
  in.second = as_constant(in.second);
  return in;
}

/// A size is no field, since it has a kind of mutation to itself.
RULE bool has_size(Instruction in, GLOBAL const Organelle* catalogue) {
  return in.opcode == OP_GROW && catalogue[in.source].largest_size != 0;
}

/// The one way to write an instruction of a genome of `length`: every field that it uses in range,
/// and every other 0.
RULE Instruction canonical_instruction(Instruction in, u32 length,
                                       GLOBAL const Organelle* catalogue, u32 entries) {
  in = with_fields_in_range(in, length, entries);
  const u32 used = fields_used(in, catalogue);
  if ((used & FIELD_MODE) == 0) in.mode = 0;
  if ((used & FIELD_SOURCE) == 0) in.source = 0;
  if ((used & FIELD_SLOT) == 0) in.slot = 0;
  if ((used & FIELD_HORMONE) == 0) in.hormone = 0;
  if ((used & FIELD_FIRST) == 0) in.first = 0;
  if ((used & FIELD_LAST) == 0) in.last = 0;
  const i32 size = has_size(in, catalogue) ? size_asked(in) : (i32)MILLI;
  if ((used & FIELD_VALUE) == 0) in.value = size == MILLI ? 0.0F : (float)size / (float)MILLI;
  if ((used & FIELD_SECOND) == 0) in.second = 0.0F;
  return in;
}

RULE bool same_instruction(Instruction a, Instruction b) {
  return a.opcode == b.opcode && a.slot == b.slot && a.mode == b.mode && a.source == b.source &&
         a.hormone == b.hormone && a.first == b.first && a.last == b.last && a.flags == b.flags &&
         a.value == b.value && a.second == b.second;
}

RULES_END
