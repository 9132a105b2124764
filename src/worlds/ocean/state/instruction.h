// One instruction of a genome. Its numbers are stored in snapshots and never change.
#pragma once
#include "ocean/state/field_macros.h"
RULES_BEGIN(biotope::ocean)

/// How many hormones, if entries, prio entries and organelles a cell has, of each.
enum { SLOTS = 8, LONGEST_GENOME = 256 };

/// No constant in a genome is larger than this, either way.
RULE_CONSTANT float LARGEST_CONSTANT = 1e6F;
/// No hormone or output is larger than this, either way.
RULE_CONSTANT float LARGEST_SIGNAL = 1e4F;

/// The sizes that a gene can give an organelle, in thousandths of its catalogue entry's.
enum { SMALLEST_SIZE = 100, LARGEST_SIZE = 16000 };
/// It is exactly 1 at the usual size.
RULE float size_factor(i32 size) { return (float)size * 0.001F; }

/// Each with the fields that it uses. Slots and hormones count from 0 here.
enum Opcode {
  OP_NOTHING,
  OP_MUTATED,
  OP_SUICIDE,
  /// slot, source (catalogue entry), first and last (prio 1 to 8, or 0), hormone, value (its size)
  OP_GROW,
  OP_SHED,        ///< slot
  OP_CHECK,       ///< slot, FLAG_OFF, hormone, mode (Comparison), value
  OP_NEURON_OUT,  ///< slot, FLAG_OFF
  OP_MUSCLE,      ///< slot, FLAG_OFF, value (reference)
  OP_PRIO,        ///< slot, source (organelle slot), mode (Operator), value, FLAG_HORMONE, hormone
  OP_HORMONE,     ///< hormone, mode (Assignment), value, FLAG_PUMP
  OP_IF,          ///< slot, mode (Comparison), first and last (Operand), value and second (numbers)
  OP_JUMP,  ///< source (address), first (a bit for each if entry), mode (Quantifier), FLAG_UNLESS
  OP_FISSION,  ///< mode (Placement), slot, value (direction), FLAG_HORMONE, hormone, second
  OP_EGG,      ///< mode (Placement, but not chain), slot, value (direction)
  OPCODES
};

enum Comparison { IS_LESS, IS_GREATER, IS_EQUAL, COMPARISONS };
enum Operator { PRIO_ADD, PRIO_MULTIPLY };
enum Assignment { HORMONE_SET, HORMONE_ADD };
/// A plain `jump` is JUMP_ALL over no entries.
enum Quantifier { JUMP_ALL, JUMP_ANY };
enum Placement {
  PLACE_ABSOLUTE,
  PLACE_RELATIVE,
  PLACE_CONNECT,
  PLACE_REPLACE,
  PLACE_CHAIN,
  PLACEMENTS
};
enum Flag { FLAG_OFF = 1, FLAG_HORMONE = 2, FLAG_PUMP = 4, FLAG_UNLESS = 8 };
/// Any instruction may have one of these among its flags, and then runs only in such a cell. A bud
/// is a cell that a link of its kin holds, and every other cell is a head.
enum Position { AS_HEAD = 16, AS_BUD = 32, POSITIONS = AS_HEAD | AS_BUD };

/// One side of a comparison. The last three are followed by the seven other slots.
enum Operand {
  OPERAND_NUMBER,
  OPERAND_ENERGY,
  OPERAND_HP,
  OPERAND_AGE,
  OPERAND_HORMONE = 8,
  OPERAND_SLOT = 16,
  OPERAND_VALID = 24,
  OPERANDS = 32
};

// clang-format off
/// The machine wraps every field into range, so any bytes and finite numbers are legal.
#define INSTRUCTION_FIELDS(X) \
  X(u8,    opcode,  STATE, 0, OPCODES - 1, 0) \
  X(u8,    slot,    STATE, 0, 255, 0) \
  X(u8,    mode,    STATE, 0, 255, 0) \
  X(u8,    source,  STATE, 0, 255, 0) \
  X(u8,    hormone, STATE, 0, 255, 0) \
  X(u8,    first,   STATE, 0, 255, 0) \
  X(u8,    last,    STATE, 0, 255, 0) \
  X(u8,    flags,   STATE, 0, 255, 0) \
  X(float, value,   STATE, -LARGEST_CONSTANT, LARGEST_CONSTANT, 0) \
  X(float, second,  STATE, -LARGEST_CONSTANT, LARGEST_CONSTANT, 0)
// clang-format on
RULE_STRUCT(Instruction){INSTRUCTION_FIELDS(DECLARE_FIELD)};

RULE bool has_flag(Instruction instruction, u32 flag) { return (instruction.flags & flag) != 0U; }

/// AS_HEAD, AS_BUD, or 0 if it runs in every cell.
RULE u32 position_of(Instruction instruction) {
  return (instruction.flags & POSITIONS) % POSITIONS;
}
/// Whether it has the one flag that its opcode can carry, if it is canonical.
RULE bool is_flagged(Instruction instruction) { return (instruction.flags & ~POSITIONS) != 0; }

/// The size that a `grow` asks for, in thousandths. A value of 0 stands for the usual size.
RULE i32 size_asked(Instruction grow) {
  if (grow.value <= 0.0F) return MILLI;
  return within_int(nearest_whole(lesser(grow.value, 100.0F) * (float)MILLI), SMALLEST_SIZE,
                    LARGEST_SIZE);
}

RULE float as_constant(float value) {
  return settled(within(value, -LARGEST_CONSTANT, LARGEST_CONSTANT));
}
RULE float as_signal(float value) {
  return settled(within(value, -LARGEST_SIGNAL, LARGEST_SIGNAL));
}

RULE bool compare(float left, u32 comparison, float right) {
  if (comparison == IS_LESS) return left < right;
  return comparison == IS_GREATER ? left > right : left == right;
}

RULES_END
