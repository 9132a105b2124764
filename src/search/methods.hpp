// The ways of `Optimiser::advance`. Each tries the untried, selects, and says who is to be born.
#pragma once

#include "search/optimiser.hpp"

namespace biotope::search {

/// The parents of the next newcomers, for each tribe.
using Parents = std::vector<std::vector<std::uint64_t>>;

/// Each of these is the least that a generation can take.
std::uint64_t cost_of_classic(const Optimiser& optimiser, const Strategy& strategy);
std::uint64_t cost_of_racing(const Optimiser& optimiser);

Parents advance_classic(Optimiser& optimiser, const Strategy& strategy, Problem& problem,
                        RandomStream& random);
Parents advance_racing(Optimiser& optimiser, const Strategy& strategy, Problem& problem,
                       RandomStream& random);

/// The better are drawn more often.
inline std::uint64_t parent_among(const std::vector<Candidate>& ranked, RandomStream& random) {
  const std::size_t one = random.below(ranked.size());
  return ranked[std::min(one, random.below(ranked.size()))].id;
}

/// The most that making the next generation can take.
std::uint64_t cost_of_births(const Optimiser& optimiser, const Strategy& strategy);

}  // namespace biotope::search
