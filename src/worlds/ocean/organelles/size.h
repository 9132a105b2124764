// It makes its cell larger and heavier, with room for more energy and hit points.
#pragma once
#include "ocean/state/slot_view.h"
RULES_BEGIN(biotope::ocean)

RULE_STRUCT(ExtraSize) {
  i32 energy;
  i32 hp;
  float radius;
  float mass;
};

RULE void size_build(SlotView self, CellBuild* build) {
  GLOBAL const ExtraSize* extra = KEYS(ExtraSize, self.organelle);
  build->capacity += sized(self, extra->energy);
  build->max_hp += sized(self, extra->hp);
  build->radius += sized_real(self, extra->radius);
  build->mass += sized_real(self, extra->mass);
}

#ifdef DESCRIBE_ORGANELLES
inline OrganelleType size_type() {
  using P = Parameter;
  return {.keys = {power(&ExtraSize::energy, P::number("extra_energy", 3000, 0, 50000, "E",
                                                       "Size: added to what the cell can hold.")),
                   power(&ExtraSize::hp, P::number("extra_hp", 10, 0, 10000, "hp",
                                                   "Size: added to the cell's full health.")),
                   power(&ExtraSize::radius, P::number("extra_radius", 0.4, 0, 3, "radii",
                                                       "Size: added to the cell's radius.")),
                   power(&ExtraSize::mass, P::number("extra_mass", 1, 0, 50, "masses",
                                                     "Size: added to the cell's mass."))},
          .state = [](const InspectedSlot& seen) {
            return fmt::format("+{} E, +{} hp", rounded(seen.power("extra_energy")),
                               rounded(seen.power("extra_hp")));
          }};
}
#endif

RULES_END
