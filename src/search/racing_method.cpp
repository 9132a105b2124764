// Several tribes, each of which races its leaders against their mutants on new starts in every
// generation. Which peak a tribe is climbing matters more than noise, so the worse half of the
// tribes is dropped again and again, and the rest share their trials.
#include <algorithm>
#include <bit>

#include "search/methods.hpp"
#include "search/race.hpp"

namespace biotope::search {
namespace {

constexpr std::size_t newcomers_for_a_place = 16;
/// The share of a tribe's recent score that each generation replaces.
constexpr double forgetting = 0.25;

std::size_t newcomers_per_tribe(const Optimiser& optimiser, const Strategy& strategy) {
  return std::max<std::size_t>(1, strategy.newcomers / optimiser.tribes.size());
}

/// All the races at once, so that the problem gets large batches. False if nothing was due.
bool run_heats(Optimiser& optimiser, const Strategy& strategy, Problem& problem,
               std::vector<Race>& races) {
  std::vector<Trial> trials;
  std::vector<std::pair<Race*, std::size_t>> runners;
  std::size_t heats = 0;
  for (std::size_t tribe = 0; tribe < races.size(); ++tribe) {
    Race& race = races[tribe];
    heats = std::max(heats, race.heats_due());
    for (const std::size_t rival : race.running()) {
      for (std::size_t heat = 0; heat < race.heats_due(); ++heat) {
        trials.push_back({optimiser.tribes[tribe].members[rival].id, optimiser.next_start + heat});
        runners.emplace_back(&race, rival);
      }
    }
  }
  const std::uint64_t kept_for_births = cost_of_births(optimiser, strategy);
  if (trials.empty() || optimiser.trials + trials.size() + kept_for_births > strategy.budget)
    return false;
  const std::vector<double> scores = problem.score(trials);
  optimiser.trials += trials.size();
  optimiser.next_start += heats;
  for (std::size_t place = 0; place < scores.size(); ++place)
    runners[place].first->record(runners[place].second, scores[place]);
  for (Race& race : races) race.cull();
  return true;
}

void select(Tribe& tribe, const Race& race, std::size_t places) {
  // A short race says less about the leader than a long one.
  const auto heats = static_cast<double>(race.scores(0).size());
  const double weight = tribe.members[0].trials == 0 ? 1 : forgetting * std::min(1.0, heats / 16);
  tribe.recent_score += weight * (race.mean(0) - tribe.recent_score);
  std::vector<Candidate> winners;
  for (const std::size_t rival : race.order()) {
    if (winners.size() == places) break;
    Candidate& winner = winners.emplace_back(tribe.members[rival]);
    for (const double score : race.scores(rival)) winner.record(score);
  }
  tribe.members = std::move(winners);
}

std::size_t tribes_due(const Optimiser& optimiser, const Strategy& strategy) {
  const auto halvings = static_cast<double>(std::bit_width(strategy.tribes) - 1);
  const double progress = static_cast<double>(optimiser.trials) /
                          (strategy.sifting * static_cast<double>(strategy.budget));
  return strategy.tribes >> static_cast<unsigned>(halvings * std::min(1.0, progress));
}

}  // namespace

std::uint64_t cost_of_racing(const Optimiser& optimiser) {
  std::uint64_t cost = 0;
  for (const Tribe& tribe : optimiser.tribes) cost += tribe.members.size();
  return cost;
}

Parents advance_racing(Optimiser& optimiser, const Strategy& strategy, Problem& problem,
                       RandomStream& random) {
  std::vector<Tribe>& tribes = optimiser.tribes;
  const std::size_t places = 1 + newcomers_per_tribe(optimiser, strategy) / newcomers_for_a_place;
  std::vector<Race> races;
  for (const Tribe& tribe : tribes) {
    const auto holders = static_cast<std::size_t>(
        std::ranges::count_if(tribe.members, [](const Candidate& it) { return it.trials > 0; }));
    races.emplace_back(tribe.members.size(),
                       Race::Rules{places, holders, strategy.heats, strategy.doubt});
  }
  while (run_heats(optimiser, strategy, problem, races)) continue;
  for (std::size_t tribe = 0; tribe < tribes.size(); ++tribe)
    select(tribes[tribe], races[tribe], places);
  std::ranges::stable_sort(tribes, std::greater(), &Tribe::recent_score);
  tribes.resize(std::min(tribes.size(), tribes_due(optimiser, strategy)));

  Parents parents;
  for (const Tribe& tribe : tribes) {
    for (std::uint64_t& parent : parents.emplace_back(newcomers_per_tribe(optimiser, strategy)))
      parent = parent_among(tribe.members, random);
  }
  return parents;
}

}  // namespace biotope::search
