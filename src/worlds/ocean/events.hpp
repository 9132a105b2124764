#pragma once

#include <optional>
#include <vector>

#include "core/schedule.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Throws `InputError` now for what the events would refuse later, so that none can stop a run.
/// The scenario, catalogue and count of vents are those of a sea at step `now`, or with no `now`,
/// of one that has met no event.
void check_events(const std::vector<Event>& schedule, std::optional<u64> now, Scenario scenario,
                  Catalogue catalogue, std::size_t vents);

/// An event's edit as this sea can take it: with no more founders than there is room for.
Edit fitted(Edit edit, const Sea& sea);

}  // namespace biotope::ocean
