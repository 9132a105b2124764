// Where and when vents release bubbles. No body has a say in it.
#ifndef BIOTOPE_OCEAN_RULES_VENT_H
#define BIOTOPE_OCEAN_RULES_VENT_H
#include "ocean/rules/rock.h"
RULES_BEGIN(biotope::ocean)

/// More from one census square in one step would pile up faster than crushing clears them. The
/// first by vent and then by number are let through.
enum { MOST_BUBBLES_FROM_A_SQUARE = 4 };

/// A vent as it works now.
RULE_STRUCT(Spout) {
  Place at;
  float width;
  float strength;
  u32 grounded;
};

RULE float bubble_mass(float radius) { return 0.5F * radius * radius; }

/// Where a body of this radius would rest: on the first rock below a place, or if that is inside
/// rock, on the first surface above it.
RULE Place grounded_place(GLOBAL const Laws* laws, GLOBAL const i16* field, Place from,
                          float radius) {
  const bool buried = nearest_rock(laws, field, from).distance < radius;
  Place at = from;
  for (float gone = 0.0F; gone < laws->height;) {
    const float gap = nearest_rock(laws, field, at).distance - radius;
    if (buried ? gap >= 0.0F : gap < ROCK_TOUCH) return at;
    const float rise = buried ? within(-gap, ROCK_TOUCH, 12.0F) : -lesser(gap, 12.0F);
    if (laws->wraps_y == 0U && altitude(laws, at.y) + rise > laws->height - radius) return at;
    at = shifted(laws, at, 0.0F, rise);
    gone += magnitude(rise);
  }
  return from;  // Where y wraps, there may be no ground.
}

/// Successive vents are a golden section of a turn apart, so no two are ever in step.
RULE float season(GLOBAL const Laws* laws, u64 now, u32 vent) {
  if (laws->vent_swing == 0.0F) return 1.0F;
  const float time = (float)(u32)(now % laws->vent_period) / (float)laws->vent_period;
  const float phase = (float)(vent * 0x9E3779B9U) * 0x1p-32F;
  return greater(1.0F + laws->vent_swing * heading(time + phase).x, 0.0F);
}

/// How many bubbles vent number `vent` tries to release. `rate` is its mean.
RULE u32 bubbles_due(GLOBAL const Laws* laws, u64 key, u64 now, u32 vent, float rate) {
  Dice dice = dice_for(key, vent);
  const float in_season = rate * season(laws, now, vent);
  const u32 surely = (u32)in_season;
  return surely + (roll_chance(&dice, in_season - (float)surely) ? 1U : 0U);
}

RULE u32 most_bubbles_due(GLOBAL const Laws* laws, float rate) {
  return rate == 0.0F ? 0U : (u32)(rate * (1.001F + laws->vent_swing)) + 1U;
}

RULE_STRUCT(FreshBubble) {
  Place at;
  i32 tag;  ///< TAG_GONE where the vent is buried.
  float cooling_height;
};

/// One of those bubbles, by its number.
RULE FreshBubble fresh_bubble(GLOBAL const Laws* laws, GLOBAL const i16* field, u64 key, u32 vent,
                              Spout spout, u32 number) {
  Dice dice = dice_for(key, vent);
  dice.rolls = 1U + 2U * number;
  const float across = (roll_unit(&dice) - 0.5F) * spout.width;
  const float cooling = roll_unit(&dice) * laws->bubble_cooling;
  Place at = {spout.at.x + (u32)(i64)(across * laws->x_per_unit), spout.at.y};
  if (spout.grounded != 0U) at = grounded_place(laws, field, at, laws->bubble_radius);
  const float cools_at = altitude(laws, at.y) + cooling;
  FreshBubble bubble = {at, cooling > 0.0F ? TAG_HOT_BUBBLE : TAG_BUBBLE,
                        laws->wraps_y != 0U ? modulo(cools_at, laws->height) : cools_at};
  if (nearest_rock(laws, field, at).distance < 0.0F) bubble.tag = TAG_GONE;
  return bubble;
}

RULES_END
#endif
