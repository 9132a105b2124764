#pragma once

#include "core/diorama.hpp"
#include "garden/plot/plot.hpp"

namespace biotope::garden {

/// The nearest from which all that is not litter fits a picture of this width over height.
Orbit orbit_around_all(const Plot& plot, double aspect);

}  // namespace biotope::garden
