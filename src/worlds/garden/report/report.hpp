// What the garden reports: statistics, inspections and the places of its objects.
#pragma once

#include "core/scene/founder_colours.hpp"
#include "core/world/world.hpp"
#include "garden/breeding/breeder.hpp"

namespace biotope::garden {

// garden.cpp
const Breeder::Results& bred_in(const World& world);

// statistics.cpp
std::vector<Statistic> statistics_of(const GardenState& state, const Breeder::Results& bred);
std::vector<Chart> charts();

/// With a row for each that lives.
DataTable organism_table(const GardenState& state);

// inspection.cpp: what a garden tells about one thing in it.
Inspection inspection_of(const GardenState& state, Address address);
Inspection inspection_of_organism(const GardenState& state, const GardenBody& body);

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
/// Null unless the part belongs to something alive.
const GardenBody* organism_with(const GardenState& state, const ObjectId& part);
/// The champion if there is one. Otherwise the commonest genome of each kingdom, the commoner
/// first.
std::vector<LeadingGenome> leading_genomes_of(const GardenState& state,
                                              const Breeder::Results& bred);
inline constexpr const char* largest_body_kind = "largest-body";
/// The organism with the most parts, if anything lives.
std::vector<RecordHolder> record_holders(const GardenState& state);

// portrait.cpp
/// Grows a genome fed and in full light, and then leaves it to itself for some seconds.
Portrait portray(const Scenario& home, const Attachment& genome, const PortraitRequest& request);

}  // namespace biotope::garden
