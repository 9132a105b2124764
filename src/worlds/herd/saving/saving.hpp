#pragma once

#include "core/state/reader_and_writer.hpp"
#include "herd/state/herd_state.hpp"

namespace biotope::herd {

void save_state(const HerdState& state, StateWriter& writer);

/// Into an empty state. A script that an override has put in the scenario outranks the saved one.
void load_state(HerdState& state, const Scenario& scenario, const StateReader& reader);

}  // namespace biotope::herd
