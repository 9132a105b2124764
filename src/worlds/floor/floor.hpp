// Floor: signalling cells evolved into floor plans. docs/floor.md has the rules.
#pragma once

#include "core/world.hpp"

namespace biotope::floors {

class Studio;

WorldKind kind();

/// The state of a world that `kind` made.
const Studio& studio_of(const World& world);

}  // namespace biotope::floors
