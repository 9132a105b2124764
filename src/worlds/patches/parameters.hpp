#pragma once

#include "patches/laws.hpp"

namespace biotope::patches {

inline constexpr std::size_t most_species_in_a_patch = 64;

const Schema& schema();
/// The same, with the defaults that stored planets were hashed with. A hash leaves out the keys
/// that are at their default, so a snapshot would lose its hash to another.
const Schema& hashed_schema();
Laws read_laws(const Settings& settings);

}  // namespace biotope::patches
