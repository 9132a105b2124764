#pragma once

#include "ocean/physics/physics.h"

namespace biotope::ocean {

/// A packed disc keeps only the bits of a coordinate that tell nearby bodies apart.
struct PackedDiscScale {
  int x_shift = 0;
  int y_shift = 0;
  float x_unit;
  float y_unit;
  float error;  ///< The most by which the distance between two packed discs is out.

  explicit PackedDiscScale(const Laws& laws) : x_unit(laws.x_unit), y_unit(laws.y_unit) {
    // Half of the range that is left must exceed the distance at which any two bodies touch.
    constexpr float least_unit = (4 * LARGEST_RADIUS + 1) * 0x1p-32F;
    for (; x_unit >= 2 * least_unit; x_unit /= 2) ++x_shift;
    for (; y_unit >= 2 * least_unit; y_unit /= 2) ++y_shift;
    error = 0x1p20F * root(x_unit * x_unit + y_unit * y_unit) + 0.001F;
  }
};

#include "ocean/cpu/packed_disc.inl"

}  // namespace biotope::ocean
