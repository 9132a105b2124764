#pragma once

#include <vector>

#include "core/inspection.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// The organelles, prio table, if table, hormones and DNA of a living cell, with live values.
std::vector<Table> workings_of(const Sea& sea, u32 row);

}  // namespace biotope::ocean
