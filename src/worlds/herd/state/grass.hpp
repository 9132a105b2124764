#pragma once

#include "herd/geometry/points_and_angles.hpp"

namespace biotope::herd {

/// Square plots, each from bare (0) to lush (1). A world without evolution has none.
struct Grass {
  static constexpr double plot = 4;

  Grass() = default;
  explicit Grass(Point size)
      : columns(static_cast<std::size_t>(std::ceil(size.x / plot))),
        rows(static_cast<std::size_t>(std::ceil(size.y / plot))),
        heights(columns * rows, 1) {}

  [[nodiscard]] std::size_t plot_at(Point at) const {
    const auto index = [](double along, std::size_t count) {
      return std::min(static_cast<std::size_t>(std::max(0.0, along / plot)), count - 1);
    };
    return index(at.y, rows) * columns + index(at.x, columns);
  }
  [[nodiscard]] double at(Point place) const {
    return heights.empty() ? 0 : heights[plot_at(place)];
  }

  std::size_t columns = 0;
  std::size_t rows = 0;
  std::vector<double> heights;
};

}  // namespace biotope::herd
