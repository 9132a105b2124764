// The brain picks what to look for. It has no path to any joint: neurons read what it sees.
#pragma once

#include "garden/plot/plot.hpp"

namespace biotope::garden {

/// Takes the most urgent goal that is in sight, if any is urgent at all.
void think(const Plot& plot, Body& animal);

/// How far the first part must turn to its left to face the goal, or to face away from a threat.
double bearing_of(const Body& animal);

}  // namespace biotope::garden
