// A search in numbers and tables.
#pragma once

#include "core/world.hpp"
#include "floor/studio.hpp"

namespace biotope::floors {

std::vector<Statistic> statistics_of(const Studio& studio);
std::vector<Chart> charts();
/// Of a chamber of the finished plan.
std::optional<Inspection> inspection_of(const Studio& studio, const Plan& plan, std::size_t number);
/// The best first, with -1 for the untested.
Table score_table(const Studio& studio);

void write_genomes(const Studio& studio, std::ostream& out);
void write_history(const Studio& studio, std::ostream& out);

}  // namespace biotope::floors
