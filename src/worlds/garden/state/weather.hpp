// The sun and the wind. Both follow from the seed and the step, and so hold no state.
#pragma once

#include "garden/state/body.hpp"

namespace biotope::garden {

/// The unit vector toward the sun.
Vec sun_at(const SunLaws& laws, std::uint64_t step);

/// The wind of one step. It blows level, and alike over the whole garden.
class Wind {
 public:
  Wind(const WindLaws& laws, std::uint64_t seed, std::uint64_t step);

  /// What the air does to a part whose centre is this high above the ground.
  [[nodiscard]] Vec force_on(const Part& part, double height, double mass, double seconds) const;

 private:
  Vec velocity_ = zero;  ///< At the height for which `wind.speed` is given.
  double density_ = 0;
};

}  // namespace biotope::garden
