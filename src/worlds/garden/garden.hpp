#pragma once

#include "core/world.hpp"

namespace biotope::garden {

struct Plot;

WorldKind kind();

/// The state of a world that `kind` made, for tests and benchmarks.
const Plot& plot_of(const World& world);

}  // namespace biotope::garden
