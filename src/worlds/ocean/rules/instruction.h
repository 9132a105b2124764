// One instruction of a genome. Its numbers are stored in snapshots and never change.
#ifndef BIOTOPE_OCEAN_RULES_INSTRUCTION_H
#define BIOTOPE_OCEAN_RULES_INSTRUCTION_H
#include "core/portable/prelude.h"
RULES_BEGIN(biotope::ocean)

/// How many hormones, if entries, prio entries and organelles a cell has, of each.
enum { SLOTS = 8, LONGEST_GENOME = 256 };

/// No constant in a genome is larger than this, either way.
RULE_CONSTANT float LARGEST_CONSTANT = 1e6F;
/// No hormone or output is larger than this, either way.
RULE_CONSTANT float LARGEST_SIGNAL = 1e4F;

/// Each with the fields that it uses. Slots and hormones count from 0 here.
enum Opcode {
  OP_NOTHING,
  OP_MUTATED,
  OP_SUICIDE,
  OP_GROW,        ///< slot, source (catalogue entry), first and last (prio 1 to 8, or 0), hormone
  OP_SHED,        ///< slot
  OP_CHECK,       ///< slot, FLAG_OFF, hormone, mode (Comparison), value
  OP_NEURON_OUT,  ///< slot, FLAG_OFF
  OP_MUSCLE,      ///< slot, FLAG_OFF, value (reference)
  OP_PRIO,        ///< slot, source (organelle slot), mode (Operator), value, FLAG_HORMONE, hormone
  OP_HORMONE,     ///< hormone, mode (Assignment), value, FLAG_PUMP
  OP_IF,          ///< slot, mode (Comparison), first and last (Operand), value and second (numbers)
  OP_JUMP,  ///< source (address), first (a bit for each if entry), mode (Quantifier), FLAG_UNLESS
  OP_FISSION,  ///< mode (Placement), slot, value (direction), FLAG_HORMONE, hormone, second
               ///< (factor)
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

/// The machine wraps every field into range, so any bytes and finite numbers are legal.
RULE_STRUCT(Instruction) {
  u8 opcode;
  u8 slot;
  u8 mode;
  u8 source;
  u8 hormone;
  u8 first;
  u8 last;
  u8 flags;
  float value;
  float second;
};

RULES_END
#endif
