// What the herd reports: statistics, charts, exports and inspections.
#pragma once

#include "core/world/world.hpp"
#include "herd/state/herd_state.hpp"

namespace biotope::herd {

// statistics.cpp
std::vector<Statistic> statistics_of(const HerdState& state);
std::vector<Chart> charts();
std::vector<SpeciesSummary> living_species(const HerdState& state);

/// As a scenario has it: "avoid 2, flock 0.5".
std::string behaviours_text(const HerdState& state, const std::vector<WeightedBehaviour>& mix);

DataTable beast_table(const HerdState& state);
DataTable track_table(const HerdState& state);
/// The living's mean traits and weights, as [[species]] for another scenario.
void write_species(const HerdState& state, std::ostream& out);

// inspection.cpp
std::optional<ObjectLocation> location_of(const HerdState& state, const ObjectId& object);
std::optional<ObjectId> object_at(const HerdState& state, Point at);
std::optional<Inspection> inspection_of(const HerdState& state, const ObjectId& object);

}  // namespace biotope::herd
