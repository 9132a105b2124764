// The if table, whose comparisons decide whether a jump is taken.
#pragma once
#include "ocean/state/slot_view.h"
RULES_BEGIN(biotope::ocean)

RULE float operand_value(GLOBAL const Cell* cell, const Turn* turn, u32 operand, float number) {
  GLOBAL const Slot* slot = &cell->slots[operand % SLOTS];
  if (operand >= OPERAND_VALID) return has(slot, SLOT_VALID) ? 1.0F : 0.0F;
  if (operand >= OPERAND_SLOT) return slot->reading;
  if (operand >= OPERAND_HORMONE) return cell->hormones[operand % SLOTS];
  if (operand == OPERAND_ENERGY) return (float)turn->energy / (float)MILLI;
  if (operand == OPERAND_HP) return (float)cell->hp / (float)MILLI;
  return operand == OPERAND_AGE ? (float)turn->age : number;
}

RULE bool holds(GLOBAL const Cell* cell, const Turn* turn, GLOBAL const IfEntry* entry) {
  return entry->is_set != 0 &&
         compare(operand_value(cell, turn, entry->left, entry->left_number), entry->comparison,
                 operand_value(cell, turn, entry->right, entry->right_number));
}

RULE bool jump_taken(GLOBAL const Cell* cell, const Turn* turn, Instruction jump) {
  u32 true_entries = 0;
  for (u32 s = 0; s < SLOTS; ++s) {
    if ((jump.first >> s & 1) != 0 && holds(cell, turn, &cell->ifs[s])) true_entries |= 1U << s;
  }
  const bool met = jump.mode % 2 == JUMP_ANY ? true_entries != 0U : true_entries == jump.first;
  return met != has_flag(jump, FLAG_UNLESS);
}

RULES_END
