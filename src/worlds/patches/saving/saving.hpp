#pragma once

#include "core/state/reader_and_writer.hpp"
#include "patches/state/planet.hpp"

namespace biotope::patches {

void save_planet(const Planet& planet, StateWriter& writer);
std::uint64_t saved_seed(const StateReader& reader);
/// Fills a barren planet of the same scenario and seed. Throws `InputError`.
void load_planet(Planet& planet, const StateReader& reader);

}  // namespace biotope::patches
