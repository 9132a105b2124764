#pragma once

#include "garden/plot/plot.hpp"

namespace biotope::garden {

/// One round: each part tries each rule of its tissue, in order, and pays for what it builds.
void grow(Plot& plot, Body& body);

/// Grows a body that is not in the plot yet for some seconds, with no physics, in full light, and
/// with its stores kept at `fullness`. It sets no seed.
void give_headstart(Plot& plot, Body& body, double seconds, double fullness);

}  // namespace biotope::garden
