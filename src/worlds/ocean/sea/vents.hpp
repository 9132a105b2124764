#pragma once

#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// This step's bubbles from every vent.
void release_bubbles(Sea& sea);

/// A new bubble's body, with the next id.
NewBody new_bubble(Sea& sea, Place at, i32 energy);

/// Where a body of this radius would rest: on the first rock below a place, or if that is inside
/// rock, on the first surface above it.
Place on_ground(const Sea& sea, Place from, float radius);

}  // namespace biotope::ocean
