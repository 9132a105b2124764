#pragma once

#include "ocean/cpu/tiling.hpp"

// The parts of a step that are not kernels. Those that take a tile run in parallel, and change
// nothing that another tile reads. Those that take the tiling then settle what the tiles noted.
namespace biotope::ocean {

/// Contacts, links and meetings, a stretch of rows at a time so that they share the cache.
void touch_bodies(Sea& sea, const Kernels& kernels, const Grid& grid, Tile& tile);

/// Cells claim the food and the partners that they have touched, and stab strangers.
void meet(Sea& sea, Tile& tile);
void meet_rock(Sea& sea, Tile& tile);
/// Wounds, broken links, meals and new links.
void settle_meetings(Sea& sea, Tiling& tiling);

/// The turns of the bodies that are awake.
void take_turns(Sea& sea, const Kernels& kernels, const Grid& grid, Tile& tile);
/// Signals, births and deaths.
void settle_turns(Sea& sea, Tiling& tiling);

/// Puts the bodies that have moved into rock or air back in the water.
void land_bodies(Sea& sea, Tile& tile);

}  // namespace biotope::ocean
