// What regions do to the bodies and the water in them. A sea without regions runs none of it.
#pragma once
#include "ocean/physics/physics.h"
#include "ocean/state/sea_view.h"
RULES_BEGIN(biotope::ocean)

/// How much of the way to a region's current the water goes at each coupling.
RULE_CONSTANT float CURRENT_GRIP = 0.25F;

RULE void feel_regions(const SeaView* sea, u32 row) {
  GLOBAL const Laws* laws = sea->laws;
  const i32 tag = sea->bodies.tag[row];
  const bool pays = is_cell(tag) || tag == TAG_CORPSE;
  const i32 usual = is_cell(tag) ? laws->living_cost : laws->corpse_decay;
  const u32 cost = is_cell(tag) ? LOCAL_LIVING_COST : LOCAL_DECAY;
  sea->bodies.extra_drain[row] =
      pays ? nearest_whole(law_at(sea, row, cost, (float)usual)) - usual : 0;
  sea->bodies.extra_drag[row] = settled(law_at(sea, row, LOCAL_DRAG, laws->drag) - laws->drag);
}

/// One component of the flow at a node of the water, once the regions have driven it.
RULE float driven_flow(const SeaView* sea, i32 column, i32 row, i32 walls, u32 law, float flow) {
  GLOBAL const Laws* laws = sea->laws;
  if (!is_local(laws, law)) return flow;
  const u32 across = (2U * (u32)column + 1U) * density_columns(laws) / (2U * laws->water_columns);
  const u32 up = (2U * (u32)row + 1U) * density_rows(laws) / (2U * laws->water_rows);
  const float wanted = local_value(laws, sea->regions, sea->step.number,
                                   up * density_columns(laws) + across, law, flow);
  return held_within(walls == ALL_WALLS, flow + settled((wanted - flow) * CURRENT_GRIP), TOP_FLOW);
}

RULES_END
