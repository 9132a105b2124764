// A mouth with which a cell eats corpses, and no longer eats bubbles.
#pragma once
#include "ocean/state/slot_view.h"
RULES_BEGIN(biotope::ocean)

RULE_STRUCT(EatDead) { i32 bite; };

/// Of several mouths, the largest bites.
RULE void eat_dead_build(SlotView self, CellBuild* build) {
  build->bite = greater_int(build->bite, sized(self, KEYS(EatDead, self.organelle)->bite));
  build->traits |= TRAIT_REFUSES_BUBBLES;
}

RULE void eat_dead_touch(const SeaView* sea, u32 row, u32 other) {
  if (sea->bodies.tag[other] == TAG_CORPSE) claim_meal(sea, row, other);
}

#ifdef DESCRIBE_ORGANELLES
inline OrganelleType eat_dead_type() {
  return {.keys = {power(
              &EatDead::bite,
              Parameter::number("bite", 20, 0, 10000, "E a step",
                                "What eat-dead takes from a corpse, or a jaw from its prey."))},
          .dot = palette::abyss,
          .state = [](const InspectedSlot& seen) {
            return fmt::format("bite {} E", rounded(seen.power("bite")));
          }};
}
#endif

RULES_END
