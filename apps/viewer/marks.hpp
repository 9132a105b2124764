#pragma once

#include <vector>

#include "core/scene.hpp"
#include "core/things.hpp"

namespace biotope::viewer {

/// Rings the discs of those things, or lights up and outlines their blocks.
void mark(Scene& scene, const std::vector<Sighting>& things);

}  // namespace biotope::viewer
