#pragma once

#include <compare>

#include "herd/geometry/points_and_angles.hpp"

namespace biotope::herd {

/// A k-d tree, which finds the nearest few of many points at much the same cost however they crowd.
class PointTree {
 public:
  struct Found {
    double square;        ///< Of its distance.
    std::uint32_t place;  ///< Among the points.
    auto operator<=>(const Found&) const = default;
  };

  explicit PointTree(const std::vector<Point>& points);

  /// The nearest within the radius, up to `most` of them. Which wins a tie, and their order, follow
  /// from the points alone.
  [[nodiscard]] std::vector<Found> nearest(Point at, double radius, std::size_t most) const;

 private:
  struct TreePoint {
    Point at;
    std::uint32_t place;
  };
  struct NodeBounds {
    Point low;
    Point high;
    [[nodiscard]] double square_to(Point at) const;
  };
  struct NearestQuery;

  void build(std::size_t node, std::span<TreePoint> items);
  void visit(std::size_t node, std::span<const TreePoint> items, NearestQuery& query) const;

  std::vector<TreePoint> items_;
  std::vector<NodeBounds> boxes_;  ///< The root is 1, and the halves of n are 2n and 2n + 1.
};

}  // namespace biotope::herd
