#include "ocean/building.hpp"

#include "ocean/edits/edits.hpp"
#include "ocean/events.hpp"
#include "ocean/islands/migration.hpp"
#include "ocean/parameters.hpp"
#include "ocean/rock/terrain.hpp"
#include "ocean/sea/crush.hpp"
#include "ocean/sizing.hpp"

namespace biotope::ocean {

void check_scaled(const Scenario& scenario, std::uint64_t seed) {
  check_size(scenario);
  check_rock(scenario);
  Catalogue catalogue = make_catalogue(scenario, seed);
  for (const Edit& edit : opening_edits(scenario)) check_edit(edit, scenario.settings, catalogue);
  const std::size_t vents = scenario.lists.at("place.vent").size() +
                            static_cast<std::size_t>(scenario.settings.whole("vents.count"));
  for (const Settings& entry : scenario.lists.at("change.vent")) check_vent_number(entry, vents);
  check_events(schedule_of(scenario, schema()), std::nullopt, scenario, catalogue, vents);
}

std::unique_ptr<Sea> build_sea(const Scenario& scenario, std::uint64_t seed, Settings& settings,
                               IslandPlace place) {
  RockField rock = make_rock(scenario, place.seed_from(seed));
  for (const Settings& stroke : scenario.lists.at("place.rock")) paint_rock(rock, stroke);
  // All islands have one catalogue, so that a genome means the same on each.
  auto sea = std::make_unique<Sea>(scenario.settings, place.seed_from(seed),
                                   make_catalogue(scenario, seed), std::move(rock));
  sea->abroad.place = place;
  for (const Edit& edit : opening_edits(scenario)) apply_edit(*sea, settings, edit);
  if (place.count > 1) share_founders(*sea);
  furnish(*sea, settings);
  for (const Settings& entry : scenario.lists.at("change.vent"))
    apply_edit(*sea, settings, {"change.vent", entry, {}});
  crush(*sea);
  return sea;
}

}  // namespace biotope::ocean
