#pragma once

#include "herd/state/herd_state.hpp"
#include "herd/view/sheet.hpp"

namespace biotope::herd {

/// The soil, the grass that is left on it, and the map's edge.
void paint_ground(const HerdState& state, HerdSheet& sheet);
/// The colour of a plot whose grass has this height.
Colour colour_of_grass(double height);

}  // namespace biotope::herd
