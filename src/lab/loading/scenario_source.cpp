#include "lab/loading/scenario_source.hpp"

#include "core/scenario/scenario_file.hpp"
#include "lab/loading/loaded_world.hpp"
#include "lab/loading/saved_start.hpp"

namespace biotope {

ScenarioSource ScenarioSource::named(std::span<const WorldKind> kinds,
                                     const std::string& scenario) {
  return {[=](const std::vector<std::string>& overrides) {
    return load_scenario(scenario, kinds, overrides);
  }};
}

ScenarioSource ScenarioSource::starting_from(std::span<const WorldKind> kinds,
                                             const std::string& saved, RunListener& listener) {
  const LoadedWorld loaded =
      restore_world(kinds, open_saved(saved, listener), {.threads = 1}, listener);
  Scenario start = scenario_starting_from(*loaded.world, loaded.scenario(), *loaded.kind);
  start.steps = loaded.planned_steps;
  return {[kinds, saved, name = loaded.identity.scenario_name,
           text = print_scenario(start, loaded.kind->schema)](
              const std::vector<std::string>& overrides) {
            Scenario scenario = parse_scenario(text, saved, kinds, overrides);
            scenario.name = name;
            return scenario;
          },
          loaded.world->step_count()};
}

}  // namespace biotope
