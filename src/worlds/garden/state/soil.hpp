#pragma once

#include <algorithm>
#include <vector>

#include "garden/geometry/boxes.hpp"

namespace biotope::garden {

/// The nutrient in the ground, in square patches about a metre across.
class Soil {
 public:
  Soil(double size, double nutrient)
      : size_(size), side_(std::clamp(static_cast<int>(size), 1, 64)) {
    patches.assign(static_cast<std::size_t>(side_) * side_, nutrient * patch_area());
  }

  [[nodiscard]] double patch_area() const { return size_ * size_ / (side_ * side_); }
  [[nodiscard]] std::size_t patch_under(const Vec& point) const {
    const auto index = [&](double place) {
      return static_cast<std::size_t>(
          std::max(0.0, std::min((place / size_ + 0.5) * side_, side_ - 1.0)));
    };
    return index(point.z()) * side_ + index(point.x());
  }

  std::vector<double> patches;

 private:
  double size_;
  int side_;
};

}  // namespace biotope::garden
