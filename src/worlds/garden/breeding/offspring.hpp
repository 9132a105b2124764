// Which mutants are worth a trial.
#pragma once

#include "garden/state/garden_state.hpp"

namespace biotope::garden {

/// A mutant of `parent` that is in the pool, or `parent` itself if many tries give none.
const GardenStrain* offspring_of(GardenState& state, const Settings& settings,
                                 const GardenStrain* parent, RandomStream& random);

}  // namespace biotope::garden
