// Floor: signalling cells evolved into floor plans. docs/worlds/floor/overview.md has the rules.
#pragma once

#include "core/world/world.hpp"

namespace biotope::floors {

class FloorSearch;

WorldKind kind();

/// The state of a world that `kind` made.
const FloorSearch& state_of(const World& world);

}  // namespace biotope::floors
