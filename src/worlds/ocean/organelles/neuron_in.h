// An input that reads the sum of the signals that kin have sent since its last reading.
#pragma once
#include "ocean/organelles/list.h"
#include "ocean/state/slot_view.h"
RULES_BEGIN(biotope::ocean)

/// Hands every neuron-in of a cell the sum of all that was sent to it in one phase.
RULE void receive_signals(GLOBAL Cell* cell, i64 signals) {
  const i64 most = fixed_signal(2.0F * LARGEST_SIGNAL);
  const float sum = (float)(i32)(signals < -most ? -most : (signals > most ? most : signals)) *
                    (1.0F / SIGNAL_SCALE);
  for (int s = 0; s < SLOTS; ++s) {
    GLOBAL Slot* slot = &cell->slots[s];
    if (!is_grown(slot, ORGANELLE_NEURON_IN)) continue;
    slot->held = as_signal(slot->held + sum);
    mark(slot, SLOT_ARRIVED, true);
  }
}

RULE Reading neuron_in_read(SlotView self) {
  const Reading unread = {has(self.slot, SLOT_ARRIVED), self.slot->held};
  self.slot->held = 0.0F;
  mark(self.slot, SLOT_ARRIVED, false);
  return unread;
}

#ifdef DESCRIBE_ORGANELLES
inline OrganelleType neuron_in_type() {
  return {.costs = {.growth_cost = 0.2, .use_cost = 0.05}, .dot = Colour::hex(0xFFF3A0)};
}
#endif

RULES_END
