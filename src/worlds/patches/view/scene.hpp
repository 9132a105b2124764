// Where things lie on the map, and what they look like.
#pragma once

#include "core/world/world.hpp"
#include "patches/state/planet.hpp"

namespace biotope::patches {

inline const Words object_kinds = {"", "patch", "population"};
inline const Words colouring_words = {"species", "living"};

Region whole_map(const Planet& planet);
/// The patch, whose id is its place plus 1, and then its populations in order.
std::vector<ObjectLocation> locations_in(const Planet& planet, std::size_t patch);
Scene scene_of(const Planet& planet, const SceneRequest& request);

}  // namespace biotope::patches
