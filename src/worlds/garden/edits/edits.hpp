// Changes that a scenario or a user makes between steps.
#pragma once

#include "core/world.hpp"
#include "garden/plot/plot.hpp"

namespace biotope::garden {

void declare_edits(Schema& schema);

/// The entries of a scenario's lists that set the scene, in the order in which they are applied.
std::vector<Edit> opening_edits(const Scenario& scenario);

/// Throws `InputError` for what no state of a garden with these settings could make right.
void check_edit(const Edit& edit, const Settings& settings);

/// Takes an edit that `check_edit` has passed, other than a change of keys. Either it takes full
/// effect, or it throws `InputError` and changes nothing.
void apply_edit(Plot& plot, const Edit& edit);

}  // namespace biotope::garden
