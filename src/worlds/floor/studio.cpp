#include "floor/studio.hpp"

#include <cmath>

#include "floor/breeding.hpp"
#include "floor/tidying.hpp"

namespace biotope::floors {
namespace {

constexpr std::uint64_t milestones_in_a_search = 50;

Start start_for(const Studio& studio, Purpose floors, std::uint64_t number) {
  return random_start(studio.outline,
                      random_key(studio.seed, number, static_cast<std::uint64_t>(floors)));
}

}  // namespace

void Studio::begin(std::uint64_t first_seed, std::vector<Genes> founders) {
  seed = first_seed;
  std::vector<std::uint64_t> ids;
  for (Genes& genes : founders) individuals[ids.emplace_back(next_id++)] = std::move(genes);
  campaign.begin(laws.strategy, ids, *this);
  sample_id = campaign.champion().id;
  sample = champion();
}

void Studio::advance() {
  ++step;
  if (is_finished()) return;
  has_scored_.clear();
  for (const search::Tribe& tribe : campaign.tribes) {
    for (const search::Candidate& it : tribe.members) {
      if (it.trials == 0) has_scored_[it.id] = false;
    }
  }
  Chance chance(seed, campaign.generations, Purpose::selection, 0);
  campaign.advance(laws.strategy, *this, chance);

  std::map<std::uint64_t, Genes> living;
  for (const search::Tribe& tribe : campaign.tribes) {
    for (const search::Candidate& it : tribe.members) living.insert(individuals.extract(it.id));
  }
  individuals = std::move(living);
  note_progress();
}

void Studio::note_progress() {
  const auto blank = std::ranges::count_if(has_scored_, [](const auto& it) { return !it.second; });
  newcomers += has_scored_.size();
  duds += blank;
  dud_share = static_cast<double>(blank) /
              static_cast<double>(std::max<std::size_t>(1, has_scored_.size()));
  const std::uint64_t stride = laws.strategy.budget / milestones_in_a_search;
  if (history.empty() || campaign.trials / stride > history.back().trials / stride || is_finished())
    history.push_back({campaign.generations, campaign.trials, campaign.belief(), fresh_score()});
}

search::Problem::Brood Studio::breed(std::span<const std::uint64_t> parents) {
  constexpr std::size_t in_a_task = 4;
  std::vector<Newborn> young(parents.size());
  workers.parallel_for((young.size() + in_a_task - 1) / in_a_task, [&](std::size_t task) {
    for (std::size_t place = task * in_a_task;
         place < std::min(young.size(), (task + 1) * in_a_task); ++place) {
      Chance chance(seed, 0, Purpose::breeding, next_id + place);
      const Genes* parent = parents[place] == 0 ? nullptr : &individuals.at(parents[place]);
      young[place] = newborn(parent, outline, laws, chance);
    }
  });
  Brood brood;
  for (Newborn& it : young) {
    if (next_id % laws.sample_every == 0) {
      sample_id = next_id;
      sample = it.genes;
    }
    brood.trials += it.trials;
    individuals[brood.ids.emplace_back(next_id++)] = std::move(it.genes);
  }
  return brood;
}

std::vector<double> Studio::score_on(Purpose floors, std::span<const search::Trial> trials) const {
  std::vector<double> scores(trials.size());
  workers.parallel_for((trials.size() + most_lanes - 1) / most_lanes, [&](std::size_t task) {
    const std::size_t first = task * most_lanes;
    const std::size_t count = std::min(most_lanes, trials.size() - first);
    std::array<Sowing, most_lanes> sowings;
    std::array<Harvest, most_lanes> harvests;
    for (std::size_t lane = 0; lane < count; ++lane) {
      const search::Trial& trial = trials[first + lane];
      sowings[lane] = {&individuals.at(trial.candidate), start_for(*this, floors, trial.start)};
    }
    kernel_(outline, map(), laws.ticks, {sowings.data(), count}, {harvests.data(), count});
    Surveyor surveyor(outline, laws);
    for (std::size_t lane = 0; lane < count; ++lane) {
      if (harvests[lane].has_changed) scores[first + lane] = surveyor.survey(harvests[lane]).score;
    }
  });
  return scores;
}

std::vector<double> Studio::score(std::span<const search::Trial> trials) {
  std::vector<double> scores = score_on(Purpose::search_floors, trials);
  for (std::size_t place = 0; place < trials.size(); ++place) {
    const auto newcomer = has_scored_.find(trials[place].candidate);
    if (newcomer != has_scored_.end() && scores[place] > 0) newcomer->second = true;
  }
  return scores;
}

Start Studio::fresh_start(std::uint64_t number) const {
  return start_for(*this, Purpose::fresh_floors, number);
}

Layout Studio::grown(const Genes& genes, std::uint64_t fresh_floor) const {
  Culture culture(outline, map(), genes, fresh_start(fresh_floor));
  for (std::size_t tick = 0; tick < laws.ticks; ++tick) culture.tick();
  return Surveyor(outline, laws).survey(culture.harvest());
}

Plan Studio::finished_plan(std::uint64_t fresh_floor) const {
  const Layout layout = grown(champion(), fresh_floor);
  return plan_of(laws.tidies ? tidied(layout, outline, laws) : layout, outline);
}

Estimate Studio::fresh_score() const {
  std::vector<search::Trial> trials;
  while (trials.size() < laws.fresh_floors)
    trials.push_back({campaign.champion().id, trials.size() + 1});
  search::Candidate tally;
  for (const double it : score_on(Purpose::fresh_floors, trials)) tally.record(it);
  return {tally.mean,
          std::sqrt(tally.scatter / static_cast<double>(tally.trials * (tally.trials - 1)))};
}

Verdict Studio::verdict() const {
  std::vector<Plan> plans(laws.fresh_plans);
  workers.parallel_for(plans.size(),
                       [&](std::size_t place) { plans[place] = finished_plan(place + 1); });
  Verdict sum;
  for (std::size_t place = 0; place < plans.size(); ++place) {
    const Merits merits = merits_of(plans[place], outline);
    for (const auto merit : {&Merits::rooms, &Merits::on_corridor, &Merits::fill, &Merits::corridor,
                             &Merits::reachable})
      sum.merits.*merit += merits.*merit;
    sum.usable += merits.is_usable();
    sum.usable_untidied +=
        merits_of(plan_of(grown(champion(), place + 1), outline), outline).is_usable();
    sum.tidied_score += plans[place].layout.score;
    sum.variety +=
        walls_apart(plans[place].layout, plans[(place + 1) % plans.size()].layout, outline);
  }
  Merits& it = sum.merits;
  for (double* total : {&it.rooms, &it.on_corridor, &it.fill, &it.corridor, &it.reachable,
                        &sum.usable, &sum.usable_untidied, &sum.tidied_score, &sum.variety})
    *total /= static_cast<double>(plans.size());
  return sum;
}

}  // namespace biotope::floors
