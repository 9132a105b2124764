// Herd: animals steered by mixed behaviours. docs/worlds/herd/overview.md has the rules.
#pragma once

#include "core/world/world.hpp"

namespace biotope::herd {

struct HerdState;

WorldKind kind();

/// The state of a world that `kind` made.
const HerdState& state_of(const World& world);

}  // namespace biotope::herd
