// The prio table: an output acts on the first valid entry in its range of the table.
#pragma once
#include "ocean/organelles/list.h"
#include "ocean/state/cell.h"
RULES_BEGIN(biotope::ocean)

/// The entry that an output would use, counted from 1, or 0 if none is valid.
RULE u32 chosen_prio(GLOBAL const Cell* cell, GLOBAL const Slot* output) {
  for (u32 n = output->first_prio; n != 0U && n <= output->last_prio; ++n) {
    const u32 source = cell->prios[n - 1U].source;
    if (source != 0U && has(&cell->slots[source - 1U], SLOT_VALID)) return n;
  }
  return 0;
}

RULE float prio_value(GLOBAL const Cell* cell, GLOBAL const PrioEntry* entry) {
  const float input = cell->slots[entry->source - 1].reading;
  const float value =
      settled(entry->multiplies != 0 ? input * entry->number : input + entry->number);
  if (entry->hormone == 0) return as_signal(value);
  const float hormone = cell->hormones[entry->hormone - 1];
  return as_signal(entry->multiplies != 0 ? value * hormone : value + hormone);
}

/// A connection needs a link, and a modifier to drive.
RULE bool can_act(GLOBAL const Slot* slot) {
  return slot->type != ORGANELLE_CONNECTION ||
         (slot->link != NO_HANDLE && has(slot, SLOT_MUSCLE | SLOT_NEURON_OUT));
}

RULES_END
