#include "garden/contests/staging.hpp"

#include <algorithm>

#include "core/scenario/file_finder.hpp"
#include "core/text/strings.hpp"
#include "core/world/event_schedule.hpp"
#include "garden/garden.hpp"
#include "garden/report/report.hpp"
#include "garden/view/scene.hpp"

namespace biotope::garden {

void hold_setting(Scenario& scenario, std::string_view key, const Value& value) {
  scenario.settings.set(key, value);
  for (Settings& event : scenario.lists.at(std::string(events_list))) {
    if (std::ranges::count(event.keys(), key) > 0) event.set(key, value);
  }
}

void drop_founders(Scenario& scenario, Kingdom kingdom) {
  const auto is_of_the_kingdom = [&](const Settings& entry, const char* key) {
    return std::ranges::count(entry.keys(), key) > 0 &&
           parse_genome(scenario.files.at(entry.text(key))).kingdom == kingdom;
  };
  std::erase_if(scenario.lists.at(std::string(founders_list)),
                [&](const Settings& entry) { return is_of_the_kingdom(entry, "genome"); });
  // The donor or the host of a transplant may be gone.
  scenario.lists.at("transplant").clear();
  std::vector<Settings>& events = scenario.lists.at(std::string(events_list));
  for (Settings& event : events) {
    const bool loses_founders = is_of_the_kingdom(event, "founders.genome");
    for (const std::string& key : event.keys()) {
      if (key.starts_with("transplant.") || (loses_founders && key.starts_with("founders.")))
        event.set(key, {});
    }
  }
  std::erase_if(events, [](const Settings& event) {
    return event.keys().size() == (event.has("every") ? 2U : 1U);  // Only its times are left.
  });
}

Scenario in_the_open(Scenario scenario) {
  for (const char* list : {"founders", "place.roof", "place.box", "transplant", "events"})
    scenario.lists.at(list).clear();
  scenario.settings.set(start_key, {});
  scenario.settings.set("ground.size", open_ground).set("ground.hills", 0.0);
  scenario.settings.set("pond.radius", 0.0).set("water.level", -1.0);
  scenario.settings.set("plants.limit", std::int64_t{1});
  return scenario;
}

double seconds_to_grow(const Scenario& scenario, Kingdom kingdom) {
  const Settings& settings = scenario.settings;
  if (kingdom == Kingdom::animal)
    return is_a_breeding(scenario) ? settings.number("breed.headstart") : 40;
  const double life_span = settings.number("plants.life_span");
  // None dies of age before three quarters of it.
  return life_span > 0 ? std::min(0.7 * life_span, 300.0) : 60;
}

Solo stage_solo(Scenario scenario, const Attachment& genome) {
  constexpr std::int64_t least_seconds = 10;
  constexpr double seconds_of_film = 15;
  const Kingdom kingdom = parse_genome(genome).kingdom;
  scenario.lists.at(std::string(events_list)).clear();
  if (is_a_breeding(scenario)) {
    Settings& settings = scenario.settings;
    settings.set("breed.seconds", std::max(least_seconds, settings.whole("breed.seconds")));
    // At the last step, the next trial would take its place.
    const std::uint64_t steps = read_laws(settings, scenario).trials.steps - 1;
    return {lone_trial(std::move(scenario), genome), steps};
  }
  const ListSchema& list = *std::ranges::find(schema().lists, founders_list, &ListSchema::key);
  Settings founder(list.fields, {genome.origin});
  founder.set("genome", attach(scenario.files, "entrant", genome));
  double seconds = seconds_of_film;
  if (kingdom == Kingdom::plant) {
    seconds = seconds_to_grow(scenario, kingdom);
    scenario = in_the_open(std::move(scenario));
    founder.set("at", Point{});
  } else {
    drop_founders(scenario, kingdom);
    scenario.settings.set(start_key, {}).set("animals.limit", std::int64_t{1});
    scenario.settings.set("animals.life_span", 0.0);  // Or its headstart might use up its life.
    founder.set("headstart", seconds_to_grow(scenario, kingdom));
  }
  hold_setting(scenario, "mutation.rate", 0.0);
  scenario.lists.at(std::string(founders_list)).push_back(founder);
  return {std::move(scenario), static_cast<std::uint64_t>(seconds * steps_per_second),
          std::max(1.0, seconds / seconds_of_film)};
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
  while (breeder_of(*world).results().generations == 0) world->step();
  return std::max(0.0, breeder_of(*world).best_score());
}

}  // namespace biotope::garden
