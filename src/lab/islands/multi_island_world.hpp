#pragma once

#include "core/world/world.hpp"

namespace biotope {

/// The same kind, save that with `islands.count` above 1 it makes one world of that many islands,
/// which are shared among the ranks. The kind must have `IslandRules`.
WorldKind with_islands(WorldKind kind);

}  // namespace biotope
