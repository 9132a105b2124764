#pragma once

#include <vector>

#include "core/schedule.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// An edit that no scenario has vouched for, with its defaults filled in. Throws `InputError` if a
/// value is not allowed, the machine could not hold the result, or an event still to come or a
/// restore would then fail. `scenario` is the one that the sea was made from, scaled.
Edit admitted(const Edit& edit, const Sea& sea, const Settings& settings, const Scenario& scenario,
              const std::vector<Event>& schedule);

}  // namespace biotope::ocean
