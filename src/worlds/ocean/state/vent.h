// A vent, as the rules see it.
#pragma once
#include "ocean/state/body.h"
RULES_BEGIN(biotope::ocean)

/// More from one density square in one step would pile up faster than crushing clears them. The
/// first by vent and then by number are let through.
enum { MOST_BUBBLES_FROM_A_SQUARE = 4 };

/// One of the bubbles that a vent could release in one step. A sea lists them by vent and number.
RULE_STRUCT(PossibleBubble) {
  u32 vent;
  u32 number;
  Place vent_at;
  float vent_width;
  float vent_rate;  ///< The mean number of its bubbles in a step.
  u32 is_grounded;  ///< Its bubbles start from the rock beneath it.

  // What came of it in this step.
  Place at;
  i32 tag;  ///< TAG_GONE if it was not due, or the vent is buried.
  float cooling_height;
  /// The first bubble to reach a density square keeps the earliest of that square here, in order.
  /// All are NO_HANDLE between steps.
  u32 earliest[MOST_BUBBLES_FROM_A_SQUARE];
};

RULES_END
