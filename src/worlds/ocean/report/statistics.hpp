#pragma once

#include "core/world.hpp"
#include "ocean/sea/headcount.hpp"

namespace biotope::ocean {

std::vector<Statistic> statistics_of(const Headcount& count, const Totals& totals,
                                     const GenomePool& pool);

}  // namespace biotope::ocean
