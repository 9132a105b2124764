#pragma once

#include "herd/state/terrain.hpp"
#include "herd/view/sheet.hpp"

namespace biotope::herd {

/// Short obstacles are boulders, and long ones are walls of laid stones.
void paint_obstacles(const Terrain& terrain, HerdSheet& sheet);

}  // namespace biotope::herd
