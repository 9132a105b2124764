#pragma once

#include <queue>
#include <set>
#include <unordered_map>

#include "herd/geometry/point_tree.hpp"
#include "herd/state/herd_state.hpp"

namespace biotope::herd {

/// Finds room for the beasts of one entry of [[founders]], clear of obstacles and of other beasts.
/// Where no such room is left they overlap evenly, which harms none.
class FounderPlacer {
 public:
  /// Without `at`, it is the whole map.
  FounderPlacer(const HerdState& state, std::optional<Point> at, double spread, double size);

  /// Nothing if the obstacles and the edge leave no room for a beast of this size.
  std::optional<Point> take_place(RandomStream& random);

 private:
  /// Of a lattice of touching discs: the square of its distance, in pitches, and its coordinates.
  using Site = std::array<std::int64_t, 3>;

  /// Beasts of much the same size, so that only the nearest few of them can be in the way.
  struct SizeClass {
    PointTree places;
    std::vector<double> sizes;
    double largest;
  };

  Point draw(RandomStream& random) const;
  [[nodiscard]] std::uint64_t cell_of(Point at, int right = 0, int up = 0) const;
  [[nodiscard]] bool take_if_vacant(Point at);
  std::optional<Point> take_nearest_site();

  const HerdState& state_;
  std::optional<Point> at_;
  double spread_;
  double size_;
  std::vector<SizeClass> others_;
  std::unordered_multimap<std::uint64_t, Point> taken_;
  int failures_in_a_row_ = 0;

  std::optional<Point> centre_;  ///< Of the lattice.
  std::priority_queue<Site, std::vector<Site>, std::greater<>> frontier_;
  std::set<Site> reached_;
  std::vector<Point> sites_;  ///< Those clear of obstacles, nearest first.
  std::size_t shared_ = 0;
};

}  // namespace biotope::herd
