// What a garden tells about one thing in it.
#pragma once

#include "core/inspection.hpp"
#include "garden/plot/plot.hpp"

namespace biotope::garden {

Inspection inspection_of(const Plot& plot, Address address);

/// Of the ground at [x, z], and of the highest part above it.
std::vector<Fact> facts_at(const Plot& plot, Point at);

}  // namespace biotope::garden
