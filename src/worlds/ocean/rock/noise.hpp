#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/maths/random_key.hpp"
#include "ocean/rock/level_grid.hpp"

namespace biotope::ocean {

/// Smooth value noise between -1 and 1 that repeats every `period` units from left to right.
class Noise {
 public:
  /// `grain` is the size of its bumps, across and up.
  Noise(std::uint64_t key, double period, Point grain)
      : key_(key),
        knots_(std::max(2, static_cast<int>(period / grain.x))),
        scale_{knots_ / period, 1 / grain.y} {}

  double operator()(Point at) const {
    const Point lattice{at.x * scale_.x, at.y * scale_.y};
    const Point corner{std::floor(lattice.x), std::floor(lattice.y)};
    const auto i = static_cast<int>(corner.x);
    const auto j = static_cast<int>(corner.y);
    const double across = lattice.x - corner.x;
    return ease(ease(knot(i, j), knot(i + 1, j), across),
                ease(knot(i, j + 1), knot(i + 1, j + 1), across), lattice.y - corner.y);
  }

 private:
  static double ease(double from, double to, double share) {
    return from + (to - from) * share * share * (3 - 2 * share);
  }

  [[nodiscard]] double knot(int i, int j) const {
    return centred(threefry(key_, static_cast<u32>(wrapped(i, knots_)), static_cast<u32>(j)).low);
  }

  std::uint64_t key_;
  int knots_;
  Point scale_;
};

}  // namespace biotope::ocean
