#pragma once

#include <optional>

#include "core/scene/scene_3d.hpp"

namespace biotope {

/// The camera of a film. A world's own view jumps at every birth and death; this one stands still
/// through small changes and glides after large ones.
class OrbitSmoother {
 public:
  /// Call once for each frame, with the view that the world would choose.
  Orbit follow(const Orbit& wanted);

 private:
  std::optional<Orbit> aim_;  ///< Runs ahead of `held_`, so that a glide starts gently.
  Orbit held_;
};

}  // namespace biotope
