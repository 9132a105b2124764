// A sea written down as a scenario.
#pragma once

#include "core/scenario.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// A scenario that needs no other file, and whose step 0 looks like this sea on any seed.
/// `original` gives its name, its length and the events.
Scenario tableau_of(const Sea& sea, const Settings& settings, const Scenario& original);

}  // namespace biotope::ocean
