#pragma once

#include <span>

#include "core/world.hpp"

namespace biotope {

/// Every kind of world that Biotope has.
std::span<const WorldKind> world_kinds();

}  // namespace biotope
