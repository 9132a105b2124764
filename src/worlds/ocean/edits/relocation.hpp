// What the edits share that move bodies and rock.
#pragma once

#include <span>

#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// `from` shifted by any distance: wrapped, and kept `margin` from the floor and the surface.
Place displaced(const Sea& sea, Place from, Point by, float margin);

/// Moves those of the bodies that lie in rock or in a crowd to the nearest free room, if the sea
/// has any. Linked cells go together. The rows are in order of id.
void find_room(Sea& sea, std::span<const u32> rows);

/// Call after reshaping the rock: the water follows it, and the buried and the `moved` find room.
void settle_on_new_rock(Sea& sea, std::span<const u32> moved = {});

/// Call after moving bodies or rock. Cuts links that are too long or hold nothing, and wakes all.
void finish_relocation(Sea& sea);

}  // namespace biotope::ocean
