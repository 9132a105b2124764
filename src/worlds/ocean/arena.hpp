#pragma once

#include "core/arena.hpp"

namespace biotope::ocean {

Arena arena();

}  // namespace biotope::ocean
