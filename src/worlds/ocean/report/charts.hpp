#pragma once

#include <vector>

#include "core/chart.hpp"

namespace biotope::ocean {

std::vector<Chart> charts();

}  // namespace biotope::ocean
