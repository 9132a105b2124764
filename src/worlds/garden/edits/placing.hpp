// The edits that add something.
#pragma once

#include "core/world.hpp"
#include "garden/plot/plot.hpp"

namespace biotope::garden {

void place_founders(Plot& plot, const Edit& edit);
void place_roof(Plot& plot, const Edit& edit);
void place_box(Plot& plot, const Edit& edit);

}  // namespace biotope::garden
