#include "floor/outline/polygon.hpp"

#include <algorithm>
#include <cmath>

#include "core/state/saved_columns.hpp"
#include "floor/parameters.hpp"

namespace biotope::floors {
namespace {

/// In metres: well above the rounding of corners.
constexpr double touching_distance = 1e-5;

struct Segment {
  /// 1 for a point on its left, -1 on its right, and 0 on its line.
  [[nodiscard]] int side_of(Point at) const {
    const Point way{to.x - from.x, to.y - from.y};
    const double area = way.x * (at.y - from.y) - way.y * (at.x - from.x);
    const double slack = touching_distance * (std::abs(way.x) + std::abs(way.y));
    return int{area > slack} - int{area < -slack};
  }
  /// Below 0 if the other's ends lie on both hands of it, and 0 if one lies on its line.
  [[nodiscard]] int sides_of_ends(const Segment& other) const {
    return side_of(other.from) * side_of(other.to);
  }
  [[nodiscard]] bool is_clear_of(const Segment& other) const {
    const auto lies_before = [](double a, double b, double c, double d) {
      return std::max(a, b) + touching_distance < std::min(c, d);
    };
    return lies_before(from.x, to.x, other.from.x, other.to.x) ||
           lies_before(other.from.x, other.to.x, from.x, to.x) ||
           lies_before(from.y, to.y, other.from.y, other.to.y) ||
           lies_before(other.from.y, other.to.y, from.y, to.y);
  }

  std::size_t number = 0;
  Point from;
  Point to;
};

/// Leaves out those of no length, as where a list ends with its first corner again.
std::vector<Segment> sides_of(const std::vector<Point>& corners) {
  std::vector<Segment> sides;
  for (std::size_t number = 0; number < corners.size(); ++number) {
    const Segment side{number, corners[number], corners[(number + 1) % corners.size()]};
    if (side.from.x != side.to.x || side.from.y != side.to.y) sides.push_back(side);
  }
  return sides;
}

/// Just beside the sides of a polygon that does not cross itself, the winding takes two values at
/// most: 0, and either 1 or -1.
bool is_wound_one_way(const Polygon& polygon, const std::vector<Segment>& sides) {
  int least = 0;
  int most = 0;
  for (const Segment& side : sides) {
    const Point way{side.to.x - side.from.x, side.to.y - side.from.y};
    const double aside = 10 * touching_distance / (std::abs(way.x) + std::abs(way.y));
    for (const double share : {0.25, 0.75}) {
      for (const double by : {-aside, aside}) {
        const int winding = polygon.winding(
            {side.from.x + share * way.x - by * way.y, side.from.y + share * way.y + by * way.x});
        least = std::min(least, winding);
        most = std::max(most, winding);
      }
    }
  }
  return most - least <= 1;
}

}  // namespace

int Polygon::winding(Point at) const {
  int turns = 0;
  Point from = corners.back();
  for (const Point to : corners) {
    if ((from.y > at.y) != (to.y > at.y) &&
        at.x < from.x + (to.x - from.x) * (at.y - from.y) / (to.y - from.y))
      turns += to.y > from.y ? 1 : -1;
    from = to;
  }
  return turns;
}

void save_polygons(const std::vector<Polygon>& polygons, StateWriter& writer) {
  std::vector<std::uint32_t> sizes;
  std::vector<double> numbers;
  for (const Polygon& polygon : polygons) {
    sizes.push_back(static_cast<std::uint32_t>(polygon.corners.size()));
    for (const Point at : polygon.corners) numbers.insert(numbers.end(), {at.x, at.y});
  }
  writer.put("outline.sizes", sizes);
  writer.put("outline.corners", numbers);
}

std::vector<Polygon> load_polygons(const StateReader& reader) {
  const auto sizes = checked<std::uint32_t>(reader, "outline.sizes", {}, 3, 1e5);
  require(!sizes.empty(), "outline.sizes");
  const auto numbers = checked<double>(
      reader, "outline.corners", 2 * std::accumulate(sizes.begin(), sizes.end(), std::size_t{0}),
      -furthest, furthest);
  std::vector<Polygon> polygons;
  for (const double* next = numbers.data(); const std::uint32_t size : sizes) {
    std::vector<Point>& corners = polygons.emplace_back().corners;
    for (; corners.size() < size; next += 2) corners.push_back({next[0], next[1]});
  }
  return polygons;
}

std::optional<Polygon::Sides> Polygon::crossing() const {
  const std::vector<Segment> sides = sides_of(corners);
  std::optional<Sides> touching;
  for (std::size_t one = 0; one < sides.size(); ++one) {
    for (std::size_t other = one + 2; other < sides.size() - (one == 0 ? 1 : 0); ++other) {
      if (sides[one].is_clear_of(sides[other])) continue;
      const int end_sides =
          std::max(sides[one].sides_of_ends(sides[other]), sides[other].sides_of_ends(sides[one]));
      if (end_sides < 0) return Sides{sides[one].number, sides[other].number};
      if (end_sides == 0 && !touching) touching = Sides{sides[one].number, sides[other].number};
    }
  }
  // Sides that only touch may still be crossing, at a corner.
  return touching && !is_wound_one_way(*this, sides) ? touching : std::nullopt;
}

}  // namespace biotope::floors
