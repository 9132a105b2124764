// Where and when vents release bubbles. No body has a say in it.
#pragma once
#include "ocean/phases/newcomers.h"
#include "ocean/physics/rock.h"
#include "ocean/rules/arrival_and_removal.h"
#include "ocean/rules/bubble_life.h"
RULES_BEGIN(biotope::ocean)

/// Successive vents are a golden section of a turn apart, so no two are ever in step.
RULE float season(GLOBAL const Laws* laws, u64 step, u32 vent) {
  if (laws->vent_swing == 0.0F) return 1.0F;
  const float time = (float)(u32)(step % laws->vent_period) / (float)laws->vent_period;
  const float phase = (float)(vent * 0x9E3779B9U) * 0x1p-32F;
  return greater(1.0F + laws->vent_swing * heading(time + phase).x, 0.0F);
}

RULE GLOBAL u32* square_of_bubble(const SeaView* sea, u32 nth) {
  return &sea->scratch.squares[density_square(sea->laws, sea->scratch.bubbles[nth].at)];
}

/// Decides whether a bubble is due, and where. It then queues for its density square.
RULE void place_bubble(const SeaView* sea, u32 nth) {
  GLOBAL const Laws* laws = sea->laws;
  GLOBAL PossibleBubble* bubble = &sea->scratch.bubbles[nth];
  Dice dice = dice_for(sea->step.vents, bubble->vent);
  const float rate = bubble->vent_rate * season(laws, sea->step.number, bubble->vent);
  const u32 due = (u32)rate + (roll_chance(&dice, rate - (float)(u32)rate) ? 1U : 0U);
  bubble->tag = TAG_GONE;
  if (bubble->number >= due) return;

  dice.rolls += 2U * bubble->number;
  const float across = (roll_unit(&dice) - 0.5F) * bubble->vent_width;
  const float cooling = roll_unit(&dice) * laws->bubble_cooling;
  Place at = {bubble->vent_at.x + (u32)(i64)(across * laws->x_per_unit), bubble->vent_at.y};
  if (bubble->is_grounded != 0U) at = grounded_place(laws, sea->rock, at, laws->bubble_radius);
  if (rock_distance(laws, sea->rock, at) < 0.0F) return;
  const float cools_at = altitude(laws, at.y) + cooling;
  bubble->at = at;
  bubble->tag = cooling > 0.0F ? TAG_HOT_BUBBLE : TAG_BUBBLE;
  bubble->cooling_height = laws->wraps_y != 0U ? modulo(cools_at, laws->height) : cools_at;

  const u32 first = shared_compare_exchange(square_of_bubble(sea, nth), NO_HANDLE, nth);
  GLOBAL u32* earliest = sea->scratch.bubbles[first == NO_HANDLE ? nth : first].earliest;
  // Each place keeps the least that it is offered, and passes the other on.
  u32 offered = nth;
  for (int place = 0; place < MOST_BUBBLES_FROM_A_SQUARE && offered != NO_HANDLE; ++place) {
    const u32 found = shared_min(&earliest[place], offered);
    if (found > offered) offered = found;
  }
}

/// Lets a bubble through if it is among the earliest of its square.
RULE void screen_bubble(const SeaView* sea, u32 nth) {
  GLOBAL const PossibleBubble* bubbles = sea->scratch.bubbles;
  sea->scratch.newcomers[nth] =
      bubbles[nth].tag != TAG_GONE &&
      nth <= bubbles[*square_of_bubble(sea, nth)].earliest[MOST_BUBBLES_FROM_A_SQUARE - 1];
}

RULE void release_bubble(const SeaView* sea, u32 nth) {
  GLOBAL PossibleBubble* bubble = &sea->scratch.bubbles[nth];
  if (bubble->tag == TAG_GONE) return;
  shared_exchange(square_of_bubble(sea, nth), NO_HANDLE);
  for (int place = 0; place < MOST_BUBBLES_FROM_A_SQUARE; ++place)
    bubble->earliest[place] = NO_HANDLE;
  if (bubbles_before(sea, nth + 1U) == bubbles_before(sea, nth)) return;
  const u32 births = sea->scratch.counts->births;
  const u32 row = row_after(sea, births, nth);
  NewBody body =
      new_bubble(sea->laws, id_after(sea, births, nth), bubble->at, sea->laws->bubble_energy);
  body.tag = bubble->tag;
  put_body(&sea->bodies, row, body);
  start_bubble(sea, row, bubble->cooling_height, sea->laws->bubble_lifetime);
}

RULES_END
