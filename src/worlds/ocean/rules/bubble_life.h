// A bubble's life: hot, then food, then gone.
#pragma once
#include "ocean/state/body_columns.h"
RULES_BEGIN(biotope::ocean)

RULE NewBody new_bubble(GLOBAL const Laws* laws, u64 id, Place at, i32 energy) {
  const float radius = laws->bubble_radius;
  const NewBody bubble = {id, TAG_BUBBLE, at, {0.0F, 0.0F}, radius, 0.5F * radius * radius, energy};
  return bubble;
}

RULE float bursting_height(GLOBAL const Laws* laws, float radius) {
  return laws->wraps_y != 0U ? 1e6F : laws->height - radius - SURFACE_FILM;
}

/// What a bubble is after this step. One that is trapped under rock dissolves in time.
RULE i32 bubble_tag(GLOBAL const Laws* laws, i32 tag, float height, float radius,
                    float cooling_height, i32 steps_left) {
  if (steps_left <= 0 || height >= bursting_height(laws, radius)) return TAG_GONE;
  if (laws->wraps_y == 0U) return height >= cooling_height ? TAG_BUBBLE : tag;
  // Where y wraps, no height is above another for good, so it is the crossing that counts.
  return (height < cooling_height ? height + laws->height : height) - cooling_height < 3.0F
             ? TAG_BUBBLE
             : tag;
}

RULES_END
