// What the edits share that move or take away bodies and rock.
#pragma once

#include <span>

#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Takes a body out of the sea. A cell counts as injured, as a crushed one does.
void take_away(Sea& sea, u32 row);

/// `from` shifted by any distance: wrapped, and kept `margin` from the floor and the surface.
Place displaced(const Sea& sea, Place from, Point by, float margin);

/// Moves those of the bodies whose centres lie in rock to water nearby.
void dig_out(Sea& sea, std::span<const u32> rows);

/// Call after reshaping the rock: the water follows it, and every body is dug out.
void settle_on_new_rock(Sea& sea);

/// Call after moving bodies or rock: cuts the links that are too long or hold on to nothing.
void cut_broken_links(Sea& sea);

/// Ends every sleep, whose length was reckoned for the sea as it was.
void rouse_all(Sea& sea);

}  // namespace biotope::ocean
