// The DNA machine: one instruction takes effect, then its cooldown runs.
#ifndef BIOTOPE_OCEAN_RULES_MACHINE_H
#define BIOTOPE_OCEAN_RULES_MACHINE_H
#include "ocean/rules/growth.h"
RULES_BEGIN(biotope::ocean)

RULE float as_constant(float value) {
  return settled(within(value, -LARGEST_CONSTANT, LARGEST_CONSTANT));
}
RULE bool flagged(Instruction instruction, u32 flag) { return (instruction.flags & flag) != 0U; }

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
  return met != flagged(jump, FLAG_UNLESS);
}

RULE void run_grow(Surroundings around, GLOBAL Cell* cell, Turn* turn, Instruction grow) {
  if (around.catalogue_size == 0U) return;
  GLOBAL Slot* slot = &cell->slots[grow.slot % SLOTS];
  const u32 entry = grow.source % around.catalogue_size;
  if (slot->type == ORGANELLE_NONE || slot->entry != entry) {
    shed(slot, turn);
    plant(slot, &around.catalogue[entry], entry);
    cell->growing = (u8)(grow.slot % SLOTS + 1);
    cell->dna_due = turn->age + around.catalogue[entry].growth_steps;
  }
  const bool has_output = grow.first != 0 && grow.last != 0;
  const i32 one_end = has_output ? (grow.first - 1) % SLOTS + 1 : 0;
  const i32 other_end = has_output ? (grow.last - 1) % SLOTS + 1 : 0;
  slot->first_prio = (u8)lesser_int(one_end, other_end);
  slot->last_prio = (u8)greater_int(one_end, other_end);
  slot->hormone = grow.hormone % SLOTS;
  turn->rebuilt = true;
  if (has_output) return;
  mark(slot, SLOT_BEATING, false);
  turn->steered = true;
  if (slot->link != NO_HANDLE) hold(&around.links[slot->link]);
}

RULE void run_modifier(Surroundings around, GLOBAL Slot* slot, u32 opcode, Instruction modifier) {
  if (slot->type != ORGANELLE_CONNECTION) return;
  const bool on = !flagged(modifier, FLAG_OFF);
  if (opcode == OP_NEURON_OUT) mark(slot, SLOT_NEURON_OUT, on);
  if (opcode == OP_CHECK) {
    mark(slot, SLOT_CHECK, on);
    slot->check_hormone = modifier.hormone % SLOTS;
    slot->check_comparison = modifier.mode % COMPARISONS;
    slot->check_value = as_constant(modifier.value);
  }
  if (opcode == OP_MUSCLE) {
    mark(slot, SLOT_MUSCLE, on);
    slot->reference = as_constant(modifier.value);
    if (on || slot->link == NO_HANDLE) return;
    around.links[slot->link].target = around.catalogue[slot->entry].length;
    around.links[slot->link].driven = 0;
  }
}

RULE void run_prio(GLOBAL Cell* cell, Instruction prio) {
  const PrioEntry entry = {(u8)(prio.source % SLOTS + 1), (u8)(prio.mode % 2),
                           (u8)(flagged(prio, FLAG_HORMONE) ? prio.hormone % SLOTS + 1 : 0), 0,
                           as_constant(prio.value)};
  cell->prios[prio.slot % SLOTS] = entry;
}

RULE void run_hormone(GLOBAL Cell* cell, Instruction change) {
  if (flagged(change, FLAG_PUMP)) return;
  GLOBAL float* level = &cell->hormones[change.hormone % SLOTS];
  *level = as_signal((change.mode % 2 == HORMONE_ADD ? *level : 0.0F) + as_constant(change.value));
}

RULE void run_if(GLOBAL Cell* cell, Instruction test) {
  const IfEntry entry = {1,
                         (u8)(test.mode % COMPARISONS),
                         (u8)(test.first % OPERANDS),
                         (u8)(test.last % OPERANDS),
                         as_constant(test.value),
                         as_constant(test.second)};
  cell->ifs[test.slot % SLOTS] = entry;
}

/// The instruction that a cell ran last, provided that it was no jump.
RULE Instruction last_instruction(Surroundings around, GLOBAL const Cell* cell) {
  GLOBAL const GenomeEntry* genome = &around.genomes[cell->genome];
  return around.code[genome->start + (cell->pc + genome->length - 1U) % genome->length];
}

RULE void run_dna(Surroundings around, GLOBAL Cell* cell, Turn* turn) {
  if (turn->age < cell->dna_due) return;
  GLOBAL const GenomeEntry* genome = &around.genomes[cell->genome];
  const Instruction instruction = around.code[genome->start + cell->pc];
  const u32 opcode = instruction.opcode % OPCODES;
  GLOBAL Slot* slot = &cell->slots[instruction.slot % SLOTS];
  u32 next = cell->pc + 1U;
  cell->dna_due = turn->age + around.laws->instruction_steps;
  switch (opcode) {
    case OP_SUICIDE:
      turn->fate = FATE_SUICIDE;
      break;
    case OP_GROW:
      run_grow(around, cell, turn, instruction);
      break;
    case OP_SHED:
      shed(slot, turn);
      break;
    case OP_CHECK:
    case OP_NEURON_OUT:
    case OP_MUSCLE:
      run_modifier(around, slot, opcode, instruction);
      break;
    case OP_PRIO:
      run_prio(cell, instruction);
      break;
    case OP_HORMONE:
      run_hormone(cell, instruction);
      break;
    case OP_IF:
      run_if(cell, instruction);
      break;
    case OP_JUMP:
      next = jump_taken(cell, turn, instruction) ? instruction.source : next;
      break;
    case OP_FISSION:
    case OP_EGG:
      turn->fate = FATE_BREEDS;
      break;
    default:
      break;
  }
  cell->pc = (u8)(next % genome->length);
  spend(turn, around.laws->instruction_cost);
}

RULES_END
#endif
