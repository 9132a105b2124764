#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "core/parameters/parameters.hpp"
#include "core/state/reader_and_writer.hpp"

namespace biotope::floors {

/// Corners in order. Side N runs from corner N to the next, and the last side back to the first.
struct Polygon {
  using Sides = std::pair<std::size_t, std::size_t>;

  /// How often the sides go round a point, anticlockwise. It is 0 outside.
  [[nodiscard]] int winding(Point at) const;
  /// Two sides that cross, if any do. Sides may touch, as along a slit that leads to a courtyard.
  [[nodiscard]] std::optional<Sides> crossing() const;

  std::vector<Point> corners;
};

void save_polygons(const std::vector<Polygon>& polygons, StateWriter& writer);
std::vector<Polygon> load_polygons(const StateReader& reader);

}  // namespace biotope::floors
