// Statistics, exports and ancestry.
#pragma once

#include "core/world.hpp"
#include "patches/planet.hpp"

namespace biotope::patches {

std::vector<Statistic> statistics_of(const Planet& planet);
std::vector<Chart> charts();

void write_species(const Planet& planet, std::ostream& out);
/// Every population, as an entry of [[founders]].
void write_founders(const Planet& planet, std::ostream& out);
void write_trials(const Planet& planet, std::ostream& out);
void write_history(const Planet& planet, std::ostream& out);

/// "fighting" if it has lately won more than it made, and otherwise "producing".
std::string living_of(const Population& population);
/// The commonest first.
std::vector<Species> living_species(const Planet& planet);
FamilyTree ancestry_of(const Planet& planet);
/// As an entry of [[founders]].
std::string species_text(const Planet& planet, std::uint64_t id);

}  // namespace biotope::patches
