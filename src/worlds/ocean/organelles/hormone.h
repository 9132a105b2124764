// As an input it reads one of the cell's hormones, and as an output it sets that hormone.
#pragma once
#include "ocean/state/slot_view.h"
RULES_BEGIN(biotope::ocean)

RULE Reading hormone_read(SlotView self) {
  const Reading level = {true, self.cell->hormones[self.slot->hormone]};
  return level;
}

RULE void hormone_act(SlotView self) { self.cell->hormones[self.slot->hormone] = self.slot->held; }

#ifdef DESCRIBE_ORGANELLES
inline OrganelleType hormone_type() {
  return {.costs = {.growth_cost = 0.2, .use_cost = 0.05},
          .dot = Colour::hex(0xB455F5),
          .state = [](const InspectedSlot& seen) {
            return fmt::format("hormone {}", seen.slot.hormone + 1);
          }};
}
#endif

RULES_END
