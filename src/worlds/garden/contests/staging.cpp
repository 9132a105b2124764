#include "garden/contests/staging.hpp"

#include <algorithm>

#include "core/scenario/file_finder.hpp"
#include "core/text/strings.hpp"
#include "core/world/event_schedule.hpp"
#include "garden/garden.hpp"
#include "garden/report/report.hpp"

namespace biotope::garden {

void hold_setting(Scenario& scenario, std::string_view key, const Value& value) {
  scenario.settings.set(key, value);
  for (Settings& event : scenario.lists.at(std::string(events_list))) {
    if (std::ranges::count(event.keys(), key) > 0) event.set(key, value);
  }
}

void drop_founders(Scenario& scenario, Kingdom kingdom) {
  std::erase_if(scenario.lists.at(std::string(founders_list)), [&](const Settings& entry) {
    return parse_genome(scenario.files.at(entry.text("genome"))).kingdom == kingdom;
  });
  scenario.lists.at("transplant").clear();  // Its donor or its host may be gone.
}

Scenario lone_trial(Scenario scenario, const Attachment& genome) {
  if (parse_genome(genome).kingdom != Kingdom::animal)
    throw InputError({genome.origin}, fmt::format("is a plant, and {} holds trials of animals.",
                                                  excerpt(scenario.name)));
  scenario.settings.set(start_key, {});
  scenario.settings.set("breed.genome", attach(scenario.files, "entrant", genome));
  scenario.settings.set("breed.scramble", 0.0);
  scenario.settings.set("breed.heats", std::int64_t{1});
  hold_setting(scenario, "breed.population", std::int64_t{1});
  hold_setting(scenario, "mutation.rate", 0.0);
  return scenario;
}

double score_alone(const Scenario& scenario, const Attachment& genome, std::uint64_t seed) {
  const auto world = kind().create(lone_trial(scenario, genome), seed, {.threads = 1});
  while (bred_in(*world).generations == 0) world->step();
  return std::max(0.0, bred_in(*world).best_distance);
}

}  // namespace biotope::garden
