#pragma once

#include "garden/plot/plot.hpp"

namespace biotope::garden {

/// A part falls as litter, with all that hangs from it. With the first part, the organism dies.
void drop(Plot& plot, Body& body, std::int32_t part);

/// Drops the parts that are too deep in debt, ends the lives that are over, and rots old litter.
void wither(Plot& plot);

}  // namespace biotope::garden
