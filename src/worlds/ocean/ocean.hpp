#pragma once

#include "core/world.hpp"

namespace biotope::ocean {

/// DNA-programmed cells in a fluid sea.
WorldKind kind();

}  // namespace biotope::ocean
