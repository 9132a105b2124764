// What lives on several islands at once. Only what has travelled is sent between ranks.
#pragma once

#include "lab/islands/fleet.hpp"

namespace biotope::islands {

/// Takes from the sums of the islands' statistics each resident that they count more than once.
void count_residents_once(Fleet& fleet, std::vector<Statistic>& sums);

/// By the first island of each share: the shared genomes that it keeps and no island has heirs of,
/// in rising order.
std::map<std::uint32_t, std::vector<std::uint64_t>> shared_dead_ends(Fleet& fleet);

}  // namespace biotope::islands
