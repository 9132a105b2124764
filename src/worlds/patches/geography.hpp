// The patches and their links, as a scenario gives them or by chance.
#pragma once

#include "patches/planet.hpp"

namespace biotope::patches {

void declare_geography(Schema& schema);
/// A planet with full buckets and no life. Throws `InputError`.
Planet barren_planet(const Scenario& scenario, const Settings& settings, std::uint64_t seed);

}  // namespace biotope::patches
