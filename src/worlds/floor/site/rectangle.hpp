// Places in a building's own axes, in whole millimetres, so that walls which meet do so exactly.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace biotope::floors {

using Position = std::array<int, 2>;

inline int millimetres(double metres) { return static_cast<int>(std::lround(metres * 1000)); }

inline double distance(Position one, Position other) {
  const double across = one[0] - other[0];
  const double up = one[1] - other[1];
  return std::sqrt(across * across + up * up);
}

/// It may have no width, and is then a stretch of wall.
struct Rectangle {
  static Rectangle spanning(Position one, Position other) {
    return {{std::min(one[0], other[0]), std::min(one[1], other[1])},
            {std::max(one[0], other[0]), std::max(one[1], other[1])}};
  }

  [[nodiscard]] int size(int axis) const { return high[axis] - low[axis]; }
  [[nodiscard]] int narrow_side() const { return std::min(size(0), size(1)); }
  [[nodiscard]] int long_side() const { return std::max(size(0), size(1)); }
  [[nodiscard]] int long_axis() const { return size(1) > size(0) ? 1 : 0; }
  /// In square metres.
  [[nodiscard]] double area() const { return 1e-6 * size(0) * size(1); }
  [[nodiscard]] Position centre() const { return {(low[0] + high[0]) / 2, (low[1] + high[1]) / 2}; }
  /// The side that lies ahead for one who goes that way, which is 1 or -1.
  [[nodiscard]] int end(int axis, int way) const { return way > 0 ? high[axis] : low[axis]; }

  /// Along an axis on which they lie apart, its size is minus the gap.
  [[nodiscard]] Rectangle common(const Rectangle& other) const {
    return {{std::max(low[0], other.low[0]), std::max(low[1], other.low[1])},
            {std::min(high[0], other.high[0]), std::min(high[1], other.high[1])}};
  }
  [[nodiscard]] Rectangle with(const Rectangle& other) const {
    return {{std::min(low[0], other.low[0]), std::min(low[1], other.low[1])},
            {std::max(high[0], other.high[0]), std::max(high[1], other.high[1])}};
  }
  [[nodiscard]] bool overlaps(const Rectangle& other) const {
    return low[0] < other.high[0] && other.low[0] < high[0] && low[1] < other.high[1] &&
           other.low[1] < high[1];
  }
  [[nodiscard]] bool holds(const Rectangle& other) const {
    return low[0] <= other.low[0] && other.high[0] <= high[0] && low[1] <= other.low[1] &&
           other.high[1] <= high[1];
  }
  /// The length of wall that it shares with one that it does not overlap.
  [[nodiscard]] int contact(const Rectangle& other) const {
    const Rectangle both = common(other);
    return both.narrow_side() == 0 ? both.long_side() : 0;
  }
  /// From cell to cell, which is along the axes.
  [[nodiscard]] int gap(const Rectangle& other) const {
    const Rectangle both = common(other);
    return std::max(0, -both.size(0)) + std::max(0, -both.size(1));
  }

  [[nodiscard]] Rectangle between(int axis, int one, int other) const {
    Rectangle slice = *this;
    slice.low[axis] = std::min(one, other);
    slice.high[axis] = std::max(one, other);
    return slice;
  }
  [[nodiscard]] Rectangle widened(int axis, int by) const {
    return between(axis, low[axis] - by, high[axis] + by);
  }
  /// About the middle of `whole`, along the axes that are reversed.
  [[nodiscard]] Rectangle mirrored(const Rectangle& whole, std::array<bool, 2> are_reversed) const {
    Rectangle image = *this;
    for (const int axis : {0, 1}) {
      const int sum = whole.low[axis] + whole.high[axis];
      if (are_reversed[axis]) image = image.between(axis, sum - low[axis], sum - high[axis]);
    }
    return image;
  }
  bool operator==(const Rectangle&) const = default;

  Position low{};
  Position high{};
};

}  // namespace biotope::floors
