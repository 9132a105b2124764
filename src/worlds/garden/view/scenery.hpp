#pragma once

#include "core/scene.hpp"
#include "garden/plot/plot.hpp"

namespace biotope::garden {

inline const Words overlay_words = {"light", "water"};

Scene scene_of(const Plot& plot, const SceneRequest& request);

}  // namespace biotope::garden
