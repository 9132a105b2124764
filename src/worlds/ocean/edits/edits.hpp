#pragma once

#include "core/world.hpp"
#include "ocean/occupancy.hpp"

namespace biotope::ocean {

/// Adds the lists whose entries are edits, and the hand edits. The keys under `rock.` come first.
void declare_edits(Schema& schema);

/// Throws `InputError` for what `apply_edit` would refuse in an empty sea with these settings.
/// Adds the organelles that a founder's genome declares to `catalogue`.
void check_edit(const Edit& edit, const Settings& settings, Catalogue& catalogue);

/// Takes full effect, or throws `InputError` and changes nothing. Only edits that do no more than
/// add things may share an `occupancy`.
void apply_edit(Sea& sea, Settings& settings, const Edit& edit, Occupancy& occupancy);

/// Of each of the `count` bodies that an edit places, if it is one that does.
std::optional<float> placed_radius(const Edit& edit, const Laws& laws);

/// The entries of a scenario's lists in the order in which a new sea takes them, once its rock is
/// made.
std::vector<Edit> opening_edits(const Scenario& scenario);

/// The vents and stones that the settings ask for.
void furnish(Sea& sea, const Settings& settings, Occupancy& occupancy);

}  // namespace biotope::ocean
