// Spikes hurt the strangers that their cell touches, by its total attack less their total defence.
#pragma once
#include "ocean/state/slot_view.h"
RULES_BEGIN(biotope::ocean)

RULE_STRUCT(Spikes) { i32 attack; };

RULE void spikes_build(SlotView self, CellBuild* build) {
  build->attack += sized(self, KEYS(Spikes, self.organelle)->attack);
}

RULE void spikes_touch(const SeaView* sea, u32 row, u32 other) {
  if (is_cell(sea->bodies.tag[other]) && !are_kin(sea, row, other))
    wound(sea, row, other, cell_at(sea, row)->attack - cell_at(sea, other)->defence);
}

#ifdef DESCRIBE_ORGANELLES
inline void paint_spikes(SceneLayer& layer, const DrawnCell& cell, const DrawnSlot& slot) {
  constexpr int spikes = 9;
  for (int spike = 0; slot.is_first_of_type && spike < spikes; ++spike) {
    const Vector way = heading((static_cast<float>(spike) + cell.quirk) / spikes);
    layer.lines.push_back({beside(cell.at, way, 0.85F * cell.radius),
                           beside(cell.at, way, (1 + 0.8F * slot.scale) * cell.radius),
                           0.5F * cell.radius, 0, cell.colour,
                           cell.colour.towards(palette::white, 0.5), false});
  }
}

inline OrganelleType spikes_type() {
  return {
      .keys = {power(&Spikes::attack, Parameter::number("attack", 1, 0, 1000, "hp a step",
                                                        "The harm that spikes do to a stranger."))},
      .costs = {.growth_cost = 2, .upkeep = 0.8},
      .paint = paint_spikes};
}
#endif

RULES_END
