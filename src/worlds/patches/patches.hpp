// Patches: species adapting across habitats. docs/worlds/patches/overview.md has the rules.
#pragma once

#include "core/world/world.hpp"

namespace biotope::patches {

struct Planet;

WorldKind kind();

/// The state of a world that `kind` made.
const Planet& planet_of(const World& world);

/// The player's population after that many more steps, if these edits were made now. It runs a copy
/// of the world, so it is exactly what would happen. Throws `InputError` for an edit that is
/// refused.
std::int64_t forecast(const World& world, const std::vector<Edit>& edits, std::uint64_t steps);

}  // namespace biotope::patches
