#pragma once

#include <vector>

#include "core/world.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

std::vector<Statistic> statistics_of(const Sea& sea);

/// Counted afresh from every body, so that it checks the running totals rather than echoing them.
i64 energy_held(const Sea& sea);

}  // namespace biotope::ocean
