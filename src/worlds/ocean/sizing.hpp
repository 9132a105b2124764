#pragma once

#include "core/scenario.hpp"

namespace biotope::ocean {

/// The scenario at the size that `bench.bodies` asks for.
Scenario scaled(Scenario scenario);

/// Throws `InputError` if the founders exceed the cell limit, or the sea this machine's memory.
void check_size(const Scenario& scenario);

}  // namespace biotope::ocean
