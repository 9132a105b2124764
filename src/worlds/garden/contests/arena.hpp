// What `compete`, `explain` and `film` need of the garden.
#pragma once

#include "core/world/world.hpp"

namespace biotope::garden {

Arena arena();

// knockouts.cpp
/// One for each urge of the brain, muscle's target, neuron and rule.
KnockoutSet list_knockouts(const Attachment& file, const Scenario& scenario);

}  // namespace biotope::garden
