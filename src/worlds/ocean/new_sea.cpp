#include "ocean/new_sea.hpp"

#include "ocean/edits/edits.hpp"
#include "ocean/islands/islands.hpp"
#include "ocean/placing/size_limits.hpp"
#include "ocean/rock/terrain.hpp"
#include "ocean/sea/parameters.hpp"

namespace biotope::ocean {

void check_scaled(const Scenario& scenario, std::uint64_t seed) {
  check_size(scenario);
  check_opening_crowd(scenario);
  check_rock(scenario);
  check_region_count(scenario.lists.at("regions"));
  Catalogue catalogue = make_catalogue(scenario, seed);
  for (const Edit& edit : opening_edits(scenario)) check_edit(edit, scenario.settings, catalogue);
  const VentList vents(scenario);
  for (const Settings& entry : scenario.lists.at("change.vent")) vents.check_choice(entry);
  check_events(schedule_of(scenario, schema()), std::nullopt, scenario, catalogue, vents);
}

std::unique_ptr<Sea> build_sea(const Scenario& scenario, std::uint64_t seed, IslandPlace place) {
  const Settings& settings = scenario.settings;
  RockField rock = make_rock(scenario, place.seed_from(seed));
  for (const Settings& stroke : scenario.lists.at("place.rock")) paint_rock(rock, stroke);
  // All islands have one catalogue, so that a genome means the same on each.
  auto sea = std::make_unique<Sea>(scenario.settings, place.seed_from(seed),
                                   make_catalogue(scenario, seed), std::move(rock));
  sea->island.place = place;
  Occupancy occupancy(*sea);
  for (const Edit& edit : opening_edits(scenario)) apply_edit(*sea, settings, edit, occupancy);
  if (place.count > 1) share_founders(*sea);
  add_vents_and_stones(*sea, settings, occupancy);
  for (const Settings& entry : scenario.lists.at("change.vent"))
    apply_edit(*sea, settings, {"change.vent", entry, {}}, occupancy);
  return sea;
}

}  // namespace biotope::ocean
