#pragma once

#include "ocean/edits/handlers.hpp"
#include "ocean/placing.hpp"

namespace biotope::ocean {

/// Calls `add` with each body of a list entry, and the dice that placed it.
template <class Add>
void place_each(const Editing& editing, Placer placer, Add add) {
  Sea& sea = editing.sea;
  const Settings& entry = editing.entry;
  const u64 key = sea.key(FOR_PLACING);
  const Point velocity = entry.has("velocity") ? entry.point("velocity") : Point{};
  sea.bodies.reserve(sea.bodies.rows() + static_cast<u32>(entry.whole("count")));
  for (i64 made = 0; made < entry.whole("count"); ++made) {
    Dice dice = dice_for(key, sea.next_id);
    const Place at = placer.next(dice);
    add(at,
        Vector{settled(static_cast<float>(velocity.x)), settled(static_cast<float>(velocity.y))},
        dice);
  }
}

}  // namespace biotope::ocean
