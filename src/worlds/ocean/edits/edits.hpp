#pragma once

#include <optional>
#include <vector>

#include "core/world/event_schedule.hpp"
#include "core/world/world.hpp"
#include "ocean/edits/vents.hpp"
#include "ocean/placing/occupancy.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Every key, list and edit that an ocean takes.
const Schema& schema();

/// Throws `InputError` for what `apply_edit` would refuse in an empty sea with these settings.
/// Adds the organelles that a founder's genome declares to `catalogue`.
void check_edit(const Edit& edit, const Settings& settings, Catalogue& catalogue);

/// Takes full effect, or throws `InputError` and changes nothing. Only edits that do no more than
/// add objects may share an `occupancy`.
void apply_edit(Sea& sea, const Settings& settings, const Edit& edit, Occupancy& occupancy);

/// Of each of the `count` bodies that an edit places, if it is one that does.
std::optional<float> placed_radius(const Edit& edit, const Laws& laws);

/// The entries of a scenario's lists in the order in which a new sea takes them, once its rock is
/// made.
std::vector<Edit> opening_edits(const Scenario& scenario);

/// Throws `InputError` if these entries of [[regions]] have too many names.
void check_region_count(const std::vector<Settings>& entries);

/// The vents and stones that the settings ask for.
void add_vents_and_stones(Sea& sea, const Settings& settings, Occupancy& occupancy);

/// An edit that no scenario has checked, with its defaults filled in. Throws `InputError` if a
/// value is not allowed, the machine could not hold the result, or an event still to come or a
/// restore would then fail. `scenario` is the one that the sea was made from, scaled.
Edit checked_hand_edit(const Edit& edit, const Sea& sea, const Settings& settings,
                       const Scenario& scenario, const std::vector<Event>& schedule);

/// Throws `InputError` now for what the events would refuse later, so that none can stop a run.
/// The scenario, catalogue and vents are those of a sea at step `now`, or with no `now`,
/// of one that has met no event.
void check_events(const std::vector<Event>& schedule, std::optional<u64> now, Scenario scenario,
                  Catalogue catalogue, VentList vents);

/// An event's edit as this sea can take it: with no more bodies than there is room for. If that is
/// fewer than were asked for, it adds a line to `news`. Nothing if a region finds no room.
std::optional<Edit> fitted_to_room(Edit edit, const Sea& sea, Occupancy& occupancy,
                                   std::vector<std::string>& news);

}  // namespace biotope::ocean
