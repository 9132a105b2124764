#pragma once

#include "core/scene/scene.hpp"
#include "herd/state/herd_state.hpp"

namespace biotope::herd {

inline const std::vector<std::string> colouring_words = {"species", "flock", "top speed"};
inline const std::vector<std::string> overlay_words = {"frames", "votes", "tracks", "leaders"};

Region whole_map(const HerdState& state);
Scene scene_of(const HerdState& state, const SceneRequest& request);

}  // namespace biotope::herd
