#pragma once

#include "garden/laws.hpp"

namespace biotope::garden {

inline constexpr double largest_ground = 400;

const Schema& schema();

/// From the settings in force, and the scenario's reactions. Throws `InputError`.
Laws read_laws(const Settings& settings, const Scenario& scenario);

}  // namespace biotope::garden
