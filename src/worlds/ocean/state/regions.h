// Regions: parts of the sea in which some laws differ.
#pragma once
#include "ocean/state/body.h"
RULES_BEGIN(biotope::ocean)

enum { MOST_REGIONS = 16, FULL_COVER = 255 };

/// The laws that may differ, in the units of `Laws`. A current is in those of the water's lattice.
enum LocalLaw {
  LOCAL_LIVING_COST,
  LOCAL_DECAY,
  LOCAL_DRAG,
  LOCAL_MUTATION,
  LOCAL_PREDATION,
  LOCAL_CURRENT_X,
  LOCAL_CURRENT_Y,
  LOCAL_LAW_COUNT
};

RULE_STRUCT(RegionLaws) {
  float values[LOCAL_LAW_COUNT];
  u32 chosen;  ///< A bit for each `LocalLaw` that it sets.
  u32 period;  ///< Of its season; 0 if it has none.
  float phase;
};

RULE_STRUCT(RegionView) {
  GLOBAL const RegionLaws* laws;
  /// For each region in turn, how fully it covers each density square, up to FULL_COVER.
  GLOBAL const u8* cover;
};

/// Whether any region sets it.
RULE bool is_local(GLOBAL const Laws* laws, u32 law) {
  return (laws->local_laws >> law & 1U) != 0U;
}

/// From 1 at the height of its season down to 0.
RULE float season_of(GLOBAL const RegionLaws* region, u64 step) {
  if (region->period == 0U) return 1.0F;
  const float time = (float)(u32)(step % region->period) / (float)region->period;
  return within(0.5F + 0.5F * heading(time + 1.0F - region->phase).x, 0.0F, 1.0F);
}

/// Each region in turn draws the value toward its own, so the later ones prevail.
RULE float local_value(GLOBAL const Laws* laws, RegionView regions, u64 step, u32 square, u32 law,
                       float usual) {
  if (!is_local(laws, law)) return usual;
  float value = usual;
  for (u32 index = 0; index < laws->region_count; ++index) {
    GLOBAL const RegionLaws* region = &regions.laws[index];
    const u32 cover = regions.cover[index * density_squares(laws) + square];
    if (cover == 0U || (region->chosen >> law & 1U) == 0U) continue;
    const float share = settled((float)cover / (float)FULL_COVER * season_of(region, step));
    value = settled(settled(value * (1.0F - share)) + settled(region->values[law] * share));
  }
  return value;
}

RULES_END
