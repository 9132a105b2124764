#pragma once

#include <compare>

#include "herd/plane.hpp"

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
  struct Item {
    Point at;
    std::uint32_t place;
  };
  struct Box {
    Point low;
    Point high;
    [[nodiscard]] double square_to(Point at) const;
  };
  struct Search;

  void build(std::size_t node, std::span<Item> items);
  void visit(std::size_t node, std::span<const Item> items, Search& search) const;

  std::vector<Item> items_;
  std::vector<Box> boxes_;  ///< The root is 1, and the halves of n are 2n and 2n + 1.
};

}  // namespace biotope::herd
