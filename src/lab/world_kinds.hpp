#pragma once

#include <span>

#include "core/world/world.hpp"

namespace biotope {

/// Every kind of world that Biotope has.
std::span<const WorldKind> world_kinds();

/// Adds one for as long as the process lasts. Earlier results of `world_kinds` stay valid. Throws
/// `InputError` if its name is taken.
void add_world_kind(WorldKind kind);

}  // namespace biotope
