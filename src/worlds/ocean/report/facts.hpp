#pragma once

#include <vector>

#include "core/world.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// The body that covers a point, or else the rock or the water there.
std::vector<Fact> facts_at(const Sea& sea, Point at);

}  // namespace biotope::ocean
