// What the garden reports: statistics, inspections and the places of its objects.
#pragma once

#include "core/scene/founder_colours.hpp"
#include "core/world/world.hpp"
#include "garden/breeding/breeder.hpp"

namespace biotope::garden {

// statistics.cpp
std::vector<Statistic> statistics_of(const GardenState& state, const Breeder::Results& bred);
std::vector<Chart> charts();

/// With a row for each that lives.
DataTable organism_table(const GardenState& state);

// inspection.cpp: what a garden tells about one thing in it.
Inspection inspection_of(const GardenState& state, Address address);

// tracking.cpp: finding things again, and counting them by species.
/// As `Scene::kinds` has them.
inline const Words object_kinds = {"", "part", "roof"};
inline std::uint8_t object_kind_of(const GardenBody& body) {
  return body.form == BodyForm::roof ? 2 : 1;
}

std::vector<ObjectLocation> locations_of(const GardenState& state,
                                         std::span<const ObjectId> objects);
/// An organism goes by its first part.
std::vector<Birth> organisms_born_after(const GardenState& state, std::uint64_t id);
std::vector<SpeciesSummary> living_species(const GardenState& state);

}  // namespace biotope::garden
