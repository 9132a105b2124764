#pragma once

#include <optional>
#include <vector>

#include "core/schedule.hpp"
#include "ocean/edits/vents.hpp"
#include "ocean/occupancy.hpp"

namespace biotope::ocean {

/// Throws `InputError` now for what the events would refuse later, so that none can stop a run.
/// The scenario, catalogue and vents are those of a sea at step `now`, or with no `now`,
/// of one that has met no event.
void check_events(const std::vector<Event>& schedule, std::optional<u64> now, Scenario scenario,
                  Catalogue catalogue, VentList vents);

/// An event's edit as this sea can take it: with no more bodies than there is room for. If that is
/// fewer than were asked for, it adds a line to `news`.
Edit fitted(Edit edit, const Sea& sea, Occupancy& occupancy, std::vector<std::string>& news);

}  // namespace biotope::ocean
