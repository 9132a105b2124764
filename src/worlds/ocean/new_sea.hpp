#pragma once

#include <memory>

#include "core/scenario/scenario.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Throws `InputError` for all that `build_sea` would refuse. Both take a scenario that is
/// `scaled`.
void check_scaled(const Scenario& scenario, std::uint64_t seed);

/// The sea at step 0, before any event.
std::unique_ptr<Sea> build_sea(const Scenario& scenario, std::uint64_t seed,
                               IslandPlace place = {});

}  // namespace biotope::ocean
