// What many seas make together.
#pragma once

#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Changes a sea's statistics into its share of the whole, in which a migrant's energy is neither
/// gained nor lost.
void count_as_an_island(std::vector<Statistic>& statistics, const Abroad& abroad);
std::vector<Statistic> total_of(std::span<const std::vector<Statistic>> islands);

/// The species and the genomes of the living cells.
std::vector<Resident> residents_of(const Sea& sea, const std::vector<Statistic>& statistics);
std::vector<SharedGenome> shared_genomes_of(const Sea& sea);

/// Keys and the catalogue are the same on all islands, and founders may add to the catalogue.
std::optional<Edit> echo_of(const Edit& edit);

}  // namespace biotope::ocean
