#pragma once

#include <vector>

#include "ocean/view/stage.hpp"

namespace biotope::ocean {

/// Short streamlines through fixed places in the sea. Each swells towards its downstream end, and
/// is brighter where the water is faster. `pen` is the width of the boldest.
std::vector<Line> trace_currents(const Portrait& portrait, const Stage& stage, double pen);

}  // namespace biotope::ocean
