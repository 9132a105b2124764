#pragma once

#include "core/world.hpp"
#include "garden/breeding/breeder.hpp"

namespace biotope::garden {

std::vector<Statistic> statistics_of(const Plot& plot, const Breeder::Results& bred);
std::vector<Chart> charts();

/// As CSV, with a row for each.
void write_organisms(const Plot& plot, std::ostream& out);

}  // namespace biotope::garden
