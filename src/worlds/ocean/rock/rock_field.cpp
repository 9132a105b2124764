#include "ocean/rock/rock_field.hpp"

#include <algorithm>
#include <cmath>

namespace biotope::ocean {

RockField::RockField(double sea_width, double sea_height, bool sea_wraps_y)
    : width(sea_width),
      height(sea_height),
      wraps_y(sea_wraps_y),
      columns(static_cast<std::uint32_t>(std::ceil(sea_width / spacing))),
      rows(static_cast<std::uint32_t>(std::ceil(sea_height / spacing)) + 1) {}

double RockField::distance(Point at) const {
  if (samples.empty()) return farthest;
  const double across = (at.x / width - std::floor(at.x / width)) * columns;
  const double share = at.y / height;
  const double up =
      (wraps_y ? share - std::floor(share) : std::clamp(share, 0.0, 1.0)) * (rows - 1);
  const auto left = std::min(static_cast<std::uint32_t>(across), columns - 1);
  const auto below = std::min(static_cast<std::uint32_t>(up), rows - 2);
  const auto along_row = [&](std::size_t row) {
    const double first = samples[row * columns + left];
    const double second = samples[row * columns + (left + 1) % columns];
    return first + (second - first) * (across - left);
  };
  const double lower = along_row(below);
  return (lower + (along_row(below + 1) - lower) * (up - below)) / steps_per_unit;
}

}  // namespace biotope::ocean
