#include "floor/state/floor_search.hpp"

#include <cmath>

#include "core/platform/parallel_chunks.hpp"
#include "floor/genome/mutation.hpp"
#include "floor/plan/floor_plan.hpp"

namespace biotope::floors {
namespace {

constexpr std::uint64_t history_rows = 50;

StartingFloor start_for(const FloorSearch& state, FloorPurpose floors, std::uint64_t number) {
  return random_start(state.outline,
                      random_key(state.seed, number, static_cast<std::uint64_t>(floors)));
}

}  // namespace

void FloorSearch::begin(std::uint64_t first_seed, std::vector<Genes> founders) {
  seed = first_seed;
  std::vector<std::uint64_t> ids;
  for (Genes& genes : founders) individuals[ids.emplace_back(next_id++)] = std::move(genes);
  optimiser.begin(laws.strategy, ids, *this);
  sample_id = optimiser.champion().id;
  sample = champion();
}

void FloorSearch::advance() {
  ++step;
  if (is_finished()) return;
  has_scored_.clear();
  for (const search::Candidate& it : optimiser.candidates()) {
    if (it.trials == 0) has_scored_[it.id] = false;
  }
  RandomStream random(seed, optimiser.generations, FloorPurpose::selection, 0);
  optimiser.advance(laws.strategy, *this, random);

  std::map<std::uint64_t, Genes> living;
  for (const search::Candidate& it : optimiser.candidates())
    living.insert(individuals.extract(it.id));
  individuals = std::move(living);
  note_progress();
}

void FloorSearch::note_progress() {
  const auto blank = std::ranges::count_if(has_scored_, [](const auto& it) { return !it.second; });
  newcomers += has_scored_.size();
  zeros += blank;
  zero_share = static_cast<double>(blank) /
               static_cast<double>(std::max<std::size_t>(1, has_scored_.size()));
  const std::uint64_t stride = laws.strategy.budget / history_rows;
  if (history.empty() || optimiser.trials / stride > history.back().trials / stride ||
      is_finished())
    history.push_back(
        {optimiser.generations, optimiser.trials, optimiser.estimated_score(), fresh_score()});
}

search::Problem::Offspring FloorSearch::breed(std::span<const std::uint64_t> parents) {
  constexpr std::size_t in_a_task = 4;
  std::vector<NewIndividual> young(parents.size());
  in_chunks(workers, young.size(), in_a_task, [&](auto /*task*/, auto first, auto end) {
    for (std::size_t place = first; place < end; ++place) {
      RandomStream random(seed, 0, FloorPurpose::breeding, next_id + place);
      const Genes* parent = parents[place] == 0 ? nullptr : &individuals.at(parents[place]);
      young[place] = new_individual(parent, outline, laws, random);
    }
  });
  Offspring offspring;
  for (NewIndividual& it : young) {
    if (next_id % laws.sample_every == 0) {
      sample_id = next_id;
      sample = it.genes;
    }
    offspring.trials += it.trials;
    individuals[offspring.ids.emplace_back(next_id++)] = std::move(it.genes);
  }
  return offspring;
}

std::vector<double> FloorSearch::score_on(FloorPurpose floors,
                                          std::span<const search::Trial> trials) const {
  std::vector<double> scores(trials.size());
  in_chunks(workers, trials.size(), most_lanes, [&](auto /*task*/, auto first, auto end) {
    const std::size_t count = end - first;
    std::array<TrialInput, most_lanes> inputs;
    std::array<TrialResult, most_lanes> results;
    for (std::size_t lane = 0; lane < count; ++lane) {
      const search::Trial& trial = trials[first + lane];
      inputs[lane] = {&individuals.at(trial.candidate), start_for(*this, floors, trial.start)};
    }
    kernel_(outline, map(), laws.ticks, {inputs.data(), count}, {results.data(), count});
    LayoutScorer scorer(outline, laws);
    for (std::size_t lane = 0; lane < count; ++lane) {
      if (results[lane].has_changed)
        scores[first + lane] = scorer.divide_and_score(results[lane]).score;
    }
  });
  return scores;
}

std::vector<double> FloorSearch::score(std::span<const search::Trial> trials) {
  std::vector<double> scores = score_on(FloorPurpose::search_floors, trials);
  for (std::size_t place = 0; place < trials.size(); ++place) {
    const auto newcomer = has_scored_.find(trials[place].candidate);
    if (newcomer != has_scored_.end() && scores[place] > 0) newcomer->second = true;
  }
  return scores;
}

StartingFloor FloorSearch::fresh_start(std::uint64_t number) const {
  return start_for(*this, FloorPurpose::fresh_floors, number);
}

Layout FloorSearch::grown(const Genes& genes, std::uint64_t fresh_floor) const {
  CellAutomaton automaton(outline, map(), genes, fresh_start(fresh_floor));
  for (std::size_t tick = 0; tick < laws.ticks; ++tick) automaton.tick();
  return LayoutScorer(outline, laws).divide_and_score(automaton.result());
}

FloorPlan FloorSearch::finished_plan(std::uint64_t fresh_floor) const {
  const Layout layout = grown(champion(), fresh_floor);
  return plan_of(laws.tidies ? tidied(layout, outline, laws) : layout, outline);
}

Estimate FloorSearch::fresh_score() const {
  std::vector<search::Trial> trials;
  while (trials.size() < laws.fresh_floors)
    trials.push_back({optimiser.champion().id, trials.size() + 1});
  search::Candidate tally;
  for (const double it : score_on(FloorPurpose::fresh_floors, trials)) tally.record(it);
  return {tally.mean, std::sqrt(tally.squared_deviations /
                                static_cast<double>(tally.trials * (tally.trials - 1)))};
}

PlanStatistics FloorSearch::plan_statistics() const {
  std::vector<FloorPlan> plans(laws.fresh_plans);
  workers.parallel_for(plans.size(),
                       [&](std::size_t place) { plans[place] = finished_plan(place + 1); });
  PlanStatistics sum;
  for (std::size_t place = 0; place < plans.size(); ++place) {
    const PlanMeasures measures = measures_of(plans[place], outline);
    for (const auto measure :
         {&PlanMeasures::rooms, &PlanMeasures::on_corridor, &PlanMeasures::fill,
          &PlanMeasures::corridor, &PlanMeasures::reachable})
      sum.measures.*measure += measures.*measure;
    sum.usable += measures.is_usable();
    sum.usable_untidied +=
        measures_of(plan_of(grown(champion(), place + 1), outline), outline).is_usable();
    sum.tidied_score += plans[place].layout.score;
    sum.variety +=
        walls_apart(plans[place].layout, plans[(place + 1) % plans.size()].layout, outline);
  }
  PlanMeasures& it = sum.measures;
  for (double* total : {&it.rooms, &it.on_corridor, &it.fill, &it.corridor, &it.reachable,
                        &sum.usable, &sum.usable_untidied, &sum.tidied_score, &sum.variety})
    *total /= static_cast<double>(plans.size());
  return sum;
}

}  // namespace biotope::floors
