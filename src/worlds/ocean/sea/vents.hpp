#pragma once

#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// This step's bubbles from every vent.
void release_bubbles(Sea& sea);

/// A new bubble's body, with the next id.
NewBody new_bubble(Sea& sea, Place at, i32 energy);

/// See `grounded_place`.
Place on_ground(const Sea& sea, Place from, float radius);

}  // namespace biotope::ocean
