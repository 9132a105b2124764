#pragma once

#include "core/inspection.hpp"
#include "herd/range.hpp"

namespace biotope::herd {

std::optional<Sighting> sighting_of(const Range& range, const Thing& thing);
std::optional<Thing> thing_at(const Range& range, Point at);
std::optional<Inspection> inspection_of(const Range& range, const Thing& thing);

}  // namespace biotope::herd
