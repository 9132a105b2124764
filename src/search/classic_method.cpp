// One population. Each has a mean over its own random starts, and keeps it until all are retested.
#include <algorithm>

#include "search/methods.hpp"

namespace biotope::search {
namespace {

std::size_t tries_due(const Candidate& candidate, const Optimiser& optimiser,
                      const Strategy& strategy) {
  if ((optimiser.generations + 1) % strategy.retest_every == 0)
    return strategy.tries * strategy.retest_factor;
  return candidate.trials == 0 ? strategy.tries : 0;
}

}  // namespace

std::uint64_t cost_of_classic(const Optimiser& optimiser, const Strategy& strategy) {
  std::uint64_t cost = 0;
  for (const Candidate& it : optimiser.tribes.front().members)
    cost += tries_due(it, optimiser, strategy);
  return cost;
}

Parents advance_classic(Optimiser& optimiser, const Strategy& strategy, Problem& problem,
                        RandomStream& random) {
  Tribe& tribe = optimiser.tribes.front();
  std::vector<Trial> trials;
  for (const Candidate& it : tribe.members) {
    for (std::size_t left = tries_due(it, optimiser, strategy); left > 0; --left)
      trials.push_back({it.id, optimiser.next_start++});
  }
  const std::vector<double> scores = problem.score(trials);
  optimiser.trials += trials.size();
  auto score = scores.begin();
  for (Candidate& it : tribe.members) {
    const std::size_t tries = tries_due(it, optimiser, strategy);
    if (tries > 0) it = {it.id};
    while (it.trials < tries) it.record(*score++);
  }

  std::ranges::sort(tribe.members, std::greater(),
                    [](const Candidate& it) { return std::pair(it.mean, it.id); });
  tribe.members.resize(std::min(tribe.members.size(), strategy.population / 2));
  tribe.recent_score = tribe.members.front().mean;
  Parents parents(1);
  while (tribe.members.size() + parents[0].size() < strategy.population)
    parents[0].push_back(parent_among(tribe.members, random));
  return parents;
}

}  // namespace biotope::search
