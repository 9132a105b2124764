#pragma once

#include <vector>

#include "ocean/view/stage.hpp"

namespace biotope::ocean {

/// The greatest speed of the water anywhere, in units a step.
double fastest_current(const Portrait& portrait);

/// Evenly spaced streamlines. Each swells towards its downstream end, and is brighter where the
/// water is faster. `pen` is the width of the boldest.
std::vector<Line> trace_currents(const Portrait& portrait, const Stage& stage, double pen);

}  // namespace biotope::ocean
