// Changes that a scenario or a user makes between steps.
#pragma once

#include "core/world/world.hpp"
#include "garden/state/garden_state.hpp"

namespace biotope::garden {

// declarations.cpp and edits.cpp
void declare_edits(Schema& schema);

/// The entries of a scenario's lists that set the scene, in the order in which they are applied.
std::vector<Edit> opening_edits(const Scenario& scenario);

/// Throws `InputError` for what no state of a garden with these settings could make right.
void check_edit(const Edit& edit, const Settings& settings);

/// Takes an edit that `check_edit` has passed, other than a change of keys. Either it takes full
/// effect, or it throws `InputError` and changes nothing.
void apply_edit(GardenState& state, const Edit& edit);

// placing.cpp: the edits that add something.
void place_founders(GardenState& state, const Edit& edit);
void place_roof(GardenState& state, const Edit& edit);
void place_box(GardenState& state, const Edit& edit);

// body_edits.cpp: the edits that do something to a body that is there.
void graft(GardenState& state, const Edit& edit);
/// A graft whose parts are given by names, as a scenario must give them.
void transplant(GardenState& state, const Edit& edit);
void prune(GardenState& state, const Edit& edit);
void push(GardenState& state, const Edit& edit);
void rewrite(GardenState& state, const Edit& edit);
void remove_bodies(GardenState& state, const Edit& edit);

}  // namespace biotope::garden
