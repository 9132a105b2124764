// What bodies do to each other when they touch, and cells through their links. The forces are in
// physics/.
#pragma once
#include "ocean/rules/organelle_hooks.h"
RULES_BEGIN(biotope::ocean)

/// Runs both ways round for each pair that touches.
RULE void meet(const SeaView* sea, u32 row, u32 other) {
  if (!is_cell(sea->bodies.tag[row]) || sea->bodies.tag[other] == TAG_HOT_BUBBLE) return;
  if (sea->bodies.tag[other] == TAG_BUBBLE &&
      (sea->bodies.traits[row] & TRAIT_REFUSES_BUBBLES) == 0U)
    claim_meal(sea, row, other);
  organelles_touch(sea, row, other);
}

/// False only if `meet` would do nothing either way round. It has no branches, to sift many pairs.
RULE bool may_meet(const BodyColumns* bodies, u32 a, u32 b) {
  const u32 may_be_food = is_cell(lesser_int(bodies->tag[a], bodies->tag[b])) ? 0U : 1U;
  // Linked cells touch all the time, and only a connection that is free does anything.
  const u32 active = (TOUCH_TYPES & ~trait_of(ORGANELLE_CONNECTION)) | TRAIT_SEEKS_KIN;
  return (((bodies->traits[a] | bodies->traits[b]) & active) | may_be_food) != 0U;
}

RULES_END
