#pragma once

#include "core/world/world.hpp"

namespace biotope::garden {

struct GardenState;

WorldKind kind();

/// The state of a world that `kind` made, for tests and benchmarks.
const GardenState& state_of(const World& world);

}  // namespace biotope::garden
