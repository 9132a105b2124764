#pragma once

#include "core/world/arena.hpp"
#include "core/world/world.hpp"

namespace biotope::ocean {

/// DNA-programmed cells in a fluid sea.
WorldKind kind();

/// How contests and knockouts set genomes against each other in it.
Arena arena();

}  // namespace biotope::ocean
