#pragma once

#include "arguments.hpp"
#include "lab/loaded_world.hpp"

namespace biotope::cli {

/// What `render` was asked to show. Throws `InputError` for an option that does not suit the world.
SceneRequest framing(const Arguments& arguments, const LoadedWorld& loaded);

/// Counted from 1. Throws `InputError` if there is no such island.
void show_island(std::int64_t number, const LoadedWorld& loaded);

}  // namespace biotope::cli
