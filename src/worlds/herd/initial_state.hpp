#pragma once

#include "herd/state/herd_state.hpp"

namespace biotope::herd {

/// An empty map of the scenario's size.
HerdState empty_state(const Scenario& scenario, const Settings& settings, std::uint64_t seed);

/// The world at step 0, before its events. Throws `InputError`.
HerdState initial_state(const Scenario& scenario, std::uint64_t seed);

}  // namespace biotope::herd
