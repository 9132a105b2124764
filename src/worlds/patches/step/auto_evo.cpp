#include <algorithm>

#include "patches/step/phases.hpp"

namespace biotope::patches {
namespace {

/// Bounds the memory that the copies and their random numbers take.
constexpr std::size_t patches_at_once = 32;

struct Experiment {
  AutoEvoTrial trial;
  std::size_t subject = 0;          ///< Its place among the populations.
  std::optional<RoundDraws> draws;  ///< Nothing if no species here may be altered.
  std::array<PatchContents, copies> outcomes;
};

void prepare(const Planet& planet, std::size_t patch, Experiment& experiment) {
  const std::vector<Population>& populations = planet.patches[patch].contents.populations;
  std::vector<std::size_t> eligible;
  for (std::size_t place = 0; place < populations.size(); ++place) {
    if (!populations[place].is_players) eligible.push_back(place);
  }
  if (eligible.empty()) return;
  RandomStream random = planet.random_stream(PatchPurpose::alteration, patch);
  experiment.subject = random.among(eligible);
  const Population& subject = populations[experiment.subject];
  experiment.trial = {planet.step, patch, subject.species};
  const AlterationKind code = random.happens(planet.laws.own_code_share)
                                  ? AlterationKind::own_code
                                  : AlterationKind::agent_code;
  std::size_t copy = 0;
  for (const AlterationKind kind :
       {AlterationKind::add, AlterationKind::remove, AlterationKind::swap, code})
    experiment.trial.alterations[++copy] =
        draw_alteration(kind, subject.design, planet.catalogue, random);
  experiment.draws.emplace(planet.laws.trial_rounds, populations.size(),
                           planet.random_stream(PatchPurpose::trial, patch));
}

void run_copy(const Planet& planet, Experiment& experiment, std::size_t copy) {
  if (!experiment.draws) return;
  const Patch& patch = planet.patches[experiment.trial.patch];
  PatchContents contents = patch.contents;
  SpeciesDesign& design = contents.populations[experiment.subject].design;
  design = experiment.trial.alterations[copy].applied_to(design);
  experiment.trial.results[copy] =
      run_rounds(contents, planet.context_of(patch), *experiment.draws, experiment.subject);
  experiment.outcomes[copy] = std::move(contents);
}

void keep_the_best(Planet& planet, Experiment& experiment) {
  if (!experiment.draws) return;
  AutoEvoTrial& trial = experiment.trial;
  // The first of equals, so the control wins ties.
  trial.kept = std::ranges::max_element(trial.results) - trial.results.begin();
  Patch& patch = planet.patches[trial.patch];
  patch.contents = std::move(experiment.outcomes[trial.kept]);
  patch.last_trial = trial;
  ++planet.totals.auto_evos;
  planet.totals.alterations_kept += trial.kept > 0 ? 1 : 0;
  planet.trials.push_back(trial);
  while (planet.trials.size() > planet.laws.history_rows) planet.trials.pop_front();
  planet.remove_extinct(trial.patch);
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
