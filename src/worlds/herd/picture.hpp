#pragma once

#include "core/scene.hpp"
#include "herd/range.hpp"

namespace biotope::herd {

inline const std::vector<std::string> colouring_words = {"species", "flock", "top speed"};
inline const std::vector<std::string> overlay_words = {"frames", "votes", "tracks", "leaders"};

Region whole_map(const Range& range);
Scene scene_of(const Range& range, const SceneRequest& request);

}  // namespace biotope::herd
