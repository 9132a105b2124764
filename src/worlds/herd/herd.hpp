// Herd: animals steered by mixed behaviours. docs/herd.md has the rules.
#pragma once

#include "core/world.hpp"

namespace biotope::herd {

struct Range;

WorldKind kind();

/// The state of a world that `kind` made.
const Range& range_of(const World& world);

}  // namespace biotope::herd
