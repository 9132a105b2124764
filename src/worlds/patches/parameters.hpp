#pragma once

#include "patches/laws.hpp"

namespace biotope::patches {

inline constexpr std::size_t most_species_in_a_patch = 64;

const Schema& schema();
Laws read_laws(const Settings& settings);

}  // namespace biotope::patches
