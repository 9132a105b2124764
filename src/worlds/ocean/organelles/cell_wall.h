// A cell wall keeps out some of the harm that spikes do.
#pragma once
#include "ocean/state/slot_view.h"
RULES_BEGIN(biotope::ocean)

RULE_STRUCT(CellWall) { i32 defence; };

RULE void cell_wall_build(SlotView self, CellBuild* build) {
  build->defence += sized(self, KEYS(CellWall, self.organelle)->defence);
}

#ifdef DESCRIBE_ORGANELLES
inline void paint_cell_wall(SceneLayer& layer, const DrawnCell& cell, const DrawnSlot& slot) {
  if (!slot.is_first_of_type || cell.radius / cell.pixel < spots_from) return;
  layer.discs.push_back({.centre = cell.at,
                         .radius = (1 + 0.2F * slot.scale) * cell.radius,
                         .rim = cell.colour.towards(palette::white, 0.75),
                         .rim_width = 0.22F * slot.scale * cell.radius,
                         .shine = cell.shine});
}

inline OrganelleType cell_wall_type() {
  return {.keys = {power(&CellWall::defence,
                         Parameter::number("defence", 1, 0, 1000, "hp a step",
                                           "The harm that a cell wall keeps out."))},
          .paint = paint_cell_wall};
}
#endif

RULES_END
