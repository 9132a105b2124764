#include "patches/auto_evo.hpp"

#include <algorithm>

namespace biotope::patches {
namespace {

using Kind = Alteration::Kind;

/// Bounds the memory that the copies and their random numbers take.
constexpr std::size_t patches_at_once = 32;

struct Experiment {
  Trial trial;
  std::size_t subject = 0;   ///< Its place among the populations.
  std::optional<Fate> fate;  ///< Nothing if no species here may be altered.
  std::array<Community, copies> outcomes;
};

void prepare(const Planet& planet, std::size_t patch, Experiment& experiment) {
  const std::vector<Population>& populations = planet.patches[patch].community.populations;
  std::vector<std::size_t> eligible;
  for (std::size_t place = 0; place < populations.size(); ++place) {
    if (!populations[place].is_players) eligible.push_back(place);
  }
  if (eligible.empty()) return;
  Chance chance = planet.chance(Purpose::alteration, patch);
  experiment.subject = chance.among(eligible);
  const Population& subject = populations[experiment.subject];
  experiment.trial = {planet.step, patch, subject.species};
  const Kind code = chance.happens(planet.laws.own_code_share) ? Kind::own_code : Kind::agent_code;
  std::size_t copy = 0;
  for (const Kind kind : {Kind::add, Kind::remove, Kind::swap, code})
    experiment.trial.alterations[++copy] =
        draw_alteration(kind, subject.design, planet.catalogue, chance);
  experiment.fate.emplace(planet.laws.trial_rounds, populations.size(),
                          planet.chance(Purpose::trial, patch));
}

void run_copy(const Planet& planet, Experiment& experiment, std::size_t copy) {
  if (!experiment.fate) return;
  const Patch& patch = planet.patches[experiment.trial.patch];
  Community community = patch.community;
  Design& design = community.populations[experiment.subject].design;
  design = experiment.trial.alterations[copy].applied_to(design);
  experiment.trial.results[copy] =
      run_rounds(community, planet.setting_of(patch), *experiment.fate, experiment.subject);
  experiment.outcomes[copy] = std::move(community);
}

void keep_the_best(Planet& planet, Experiment& experiment) {
  if (!experiment.fate) return;
  Trial& trial = experiment.trial;
  // The first of equals, so the control wins ties.
  trial.kept = std::ranges::max_element(trial.results) - trial.results.begin();
  Patch& patch = planet.patches[trial.patch];
  patch.community = std::move(experiment.outcomes[trial.kept]);
  patch.last_trial = trial;
  ++planet.totals.auto_evos;
  planet.totals.alterations_kept += trial.kept > 0 ? 1 : 0;
  planet.trials.push_back(trial);
  while (planet.trials.size() > planet.laws.history_rows) planet.trials.pop_front();
  planet.bury(trial.patch);
}

}  // namespace

void f_auto_evo(Planet& planet, const Workers& workers) {
  for (std::size_t first = 0; first < planet.patches.size(); first += patches_at_once) {
    std::vector<Experiment> experiments(std::min(patches_at_once, planet.patches.size() - first));
    workers.parallel_for(experiments.size(), [&](std::size_t task) {
      prepare(planet, first + task, experiments[task]);
    });
    workers.parallel_for(experiments.size() * copies, [&](std::size_t task) {
      run_copy(planet, experiments[task / copies], task % copies);
    });
    for (Experiment& experiment : experiments) keep_the_best(planet, experiment);
  }
}

}  // namespace biotope::patches
