#pragma once

#include "core/world.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Adds the lists whose entries are edits, and the hand edits. The keys under `rock.` come first.
void declare_edits(Schema& schema);

/// Throws `InputError` for what `apply_edit` would refuse in an empty sea with these settings.
/// Adds the organelles that a founder's genome declares to `catalogue`.
void check_edit(const Edit& edit, const Settings& settings, Catalogue& catalogue);

/// Throws `InputError` if an entry of [[change.vent]] names none of this many vents.
void check_vent_number(const Settings& entry, std::size_t vents);

/// Takes full effect, or throws `InputError` and changes nothing.
void apply_edit(Sea& sea, Settings& settings, const Edit& edit);

/// Whether an edit can put more bodies into a square than the laws allow.
bool may_crowd(const Edit& edit);

/// The entries of a scenario's lists in the order in which a new sea takes them, once its rock is
/// made.
std::vector<Edit> opening_edits(const Scenario& scenario);

/// The vents and stones that the settings ask for.
void furnish(Sea& sea, const Settings& settings);

}  // namespace biotope::ocean
