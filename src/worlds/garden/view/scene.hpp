#pragma once

#include "core/scene/scene.hpp"
#include "garden/state/garden_state.hpp"

namespace biotope::garden {

inline const Words overlay_words = {"light", "water"};

/// Ground this wide is drawn as part of a plain, since its edges are seldom in the picture.
inline constexpr double open_ground = 40;

inline Point3f place_at(const Vec& at) {
  return {static_cast<float>(at.x()), static_cast<float>(at.y()), static_cast<float>(at.z())};
}

Scene scene_of(const GardenState& state, const SceneRequest& request);

// camera_framing.cpp
/// The nearest from which all that is not litter fits a picture of this width over height.
Orbit orbit_around_all(const GardenState& state, double aspect);

}  // namespace biotope::garden
