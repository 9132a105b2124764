#pragma once

#include "core/state.hpp"
#include "herd/range.hpp"

namespace biotope::herd {

void save_range(const Range& range, StateWriter& writer);

/// Into a bare range. A script that an override has put in the scenario outranks the saved one.
void load_range(Range& range, const Scenario& scenario, const StateReader& reader);

}  // namespace biotope::herd
