// Scenarios that start from a world that they carry, as "Save as a scenario" writes them.
#pragma once

#include "core/world/world.hpp"

namespace biotope {

/// The kind, taught to start from the world that a scenario's `start_from` carries. The seed then
/// decides only what happens next. Keys that are not fixed, and the entries of the scenario's
/// lists, change that world as edits do.
WorldKind with_saved_starts(WorldKind kind);

/// A scenario that needs no other file, and starts exactly as `world` stands. `original` is the one
/// that the world was made from.
Scenario scenario_starting_from(const World& world, const Scenario& original,
                                const WorldKind& kind);

/// `without_folders`, also within the world that it starts from.
Scenario fit_to_pass_on(const Scenario& scenario, const WorldKind& kind);

}  // namespace biotope
