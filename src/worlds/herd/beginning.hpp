#pragma once

#include "herd/range.hpp"

namespace biotope::herd {

/// An empty map of the scenario's size.
Range bare_range(const Scenario& scenario, const Settings& settings, std::uint64_t seed);

/// The world at step 0, before its events. Throws `InputError`.
Range first_range(const Scenario& scenario, std::uint64_t seed);

}  // namespace biotope::herd
