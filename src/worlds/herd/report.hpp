// A range in numbers and tables.
#pragma once

#include "core/world.hpp"
#include "herd/range.hpp"

namespace biotope::herd {

std::vector<Statistic> statistics_of(const Range& range);
std::vector<Chart> charts();
std::vector<Species> living_species(const Range& range);

/// As a scenario has it: "avoid 2, flock 0.5".
std::string behaviours_text(const Range& range, const std::vector<Urge>& urges);

void write_beasts(const Range& range, std::ostream& out);
void write_tracks(const Range& range, std::ostream& out);
/// The living's mean traits and weights, as [[species]] for another scenario.
void write_species(const Range& range, std::ostream& out);

}  // namespace biotope::herd
