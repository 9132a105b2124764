// The ways of `Campaign::advance`. Each tries the untried, selects, and says who is to be born.
#pragma once

#include "search/campaign.hpp"

namespace biotope::search {

/// The parents of the next newcomers, for each tribe.
using Parents = std::vector<std::vector<std::uint64_t>>;

/// Each of these is the least that a generation can take.
std::uint64_t cost_of_classic(const Campaign& campaign, const Strategy& strategy);
std::uint64_t cost_of_racing(const Campaign& campaign);

Parents advance_classic(Campaign& campaign, const Strategy& strategy, Problem& problem,
                        Chance& chance);
Parents advance_racing(Campaign& campaign, const Strategy& strategy, Problem& problem,
                       Chance& chance);

/// The better are drawn more often.
inline std::uint64_t parent_among(const std::vector<Candidate>& ranked, Chance& chance) {
  const std::size_t one = chance.below(ranked.size());
  return ranked[std::min(one, chance.below(ranked.size()))].id;
}

/// The most that making the next generation can take.
std::uint64_t cost_of_births(const Campaign& campaign, const Strategy& strategy);

}  // namespace biotope::search
