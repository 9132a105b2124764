// Where a density square holds more bodies than the laws allow, the excess are destroyed, chosen by
// lot. A crushed cell leaves no corpse, since that would relieve nothing.
#pragma once
#include "ocean/rules/arrival_and_removal.h"
#include "ocean/rules/inbox.h"
RULES_BEGIN(biotope::ocean)

RULE GLOBAL u32* square_of_body(const SeaView* sea, u32 row) {
  return &sea->scratch.squares[density_square(sea->laws, place_of(sea, row))];
}

/// Chains the bodies of each square together.
RULE void enter_square(const SeaView* sea, u32 row) {
  sea->scratch.next_in_square[row] = shared_exchange(square_of_body(sea, row), row);
}

/// Bubbles have a limit of their own, since they take no room from others.
RULE void choose_crushed(const SeaView* sea, u32 row) {
  GLOBAL const u32* next = sea->scratch.next_in_square;
  GLOBAL const i32* tags = sea->bodies.tag;
  const u32 first = *square_of_body(sea, row);
  const bool of_bubbles = is_bubble(tags[row]);
  const u32 most = sea->laws->crush_density * (of_bubbles ? (u32)BUBBLES_FOR_A_BODY : 1U);
  u32 bodies = 0;
  for (u32 other = first; other != NO_HANDLE && bodies <= most; other = next[other])
    bodies += is_bubble(tags[other]) == of_bubbles ? 1U : 0U;
  if (bodies <= most) return;
  const u64 lot = random_bits(sea->step.crushing, id_of(sea, row));
  u32 luckier = 0;
  for (u32 other = first; other != NO_HANDLE && luckier < most; other = next[other]) {
    if (is_bubble(tags[other]) == of_bubbles)
      luckier += random_bits(sea->step.crushing, id_of(sea, other)) < lot ? 1U : 0U;
  }
  if (luckier == most) set_fate(sea, row, FATE_CRUSHED);
}

RULE void leave_square(const SeaView* sea, u32 row) {
  shared_exchange(square_of_body(sea, row), NO_HANDLE);
}

RULE void remove_crushed(const SeaView* sea, u32 row) {
  if (open_inbox(sea, row, now(sea) + 1U).fate == FATE_CRUSHED)
    destroy_body(sea, row, &sea->totals->deaths_crushed);
}

RULES_END
