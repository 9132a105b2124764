#include "floor/site/shapes.hpp"

#include <boost/polygon/polygon.hpp>
#include <cstdint>

namespace biotope::floors {
namespace {

namespace polygons = boost::polygon;
using PolygonSet = polygons::polygon_set_data<int>;
using Vertex = polygons::point_data<int>;

std::int64_t turn_at(Position before, Position at, Position after) {
  return std::int64_t{at[0] - before[0]} * (after[1] - at[1]) -
         std::int64_t{at[1] - before[1]} * (after[0] - at[0]);
}

bool is_anticlockwise(const Corners& corners) {
  std::int64_t area = 0;
  for (std::size_t at = 2; at < corners.size(); ++at)
    area += turn_at(corners[0], corners[at - 1], corners[at]);
  return area > 0;
}

PolygonSet set_of(const std::vector<Shape>& shapes) {
  PolygonSet set;
  for (const Shape& shape : shapes) {
    for (const Corners& corners : shape) {
      std::vector<Vertex> vertices;
      for (const Position at : corners) vertices.emplace_back(at[0], at[1]);
      set.insert_vertex_sequence(
          vertices.begin(), vertices.end(),
          is_anticlockwise(corners) ? polygons::COUNTERCLOCKWISE : polygons::CLOCKWISE,
          &corners != &shape.front());
    }
  }
  return set;
}

/// Without corners that do not turn, and from the lowest on the left, so that one outline gives
/// one list however it was written.
Corners plain_corners(const auto& ring, bool is_a_hole) {
  Corners all;
  for (const Vertex& vertex : ring) all.push_back({vertex.x(), vertex.y()});
  all.erase(std::unique(all.begin(), all.end()), all.end());
  if (all.front() == all.back()) all.pop_back();
  Corners corners;
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (turn_at(all[(at + all.size() - 1) % all.size()], all[at], all[(at + 1) % all.size()]) != 0)
      corners.push_back(all[at]);
  }
  if (is_anticlockwise(corners) == is_a_hole) std::ranges::reverse(corners);
  std::ranges::rotate(corners, std::ranges::min_element(corners));
  return corners;
}

}  // namespace

Shape shape_of(const Rectangle& rectangle) {
  const auto [low, high] = rectangle;
  return {{low, {high[0], low[1]}, high, {low[0], high[1]}}};
}

std::vector<Shape> combined(const std::vector<Shape>& taken, const std::vector<Shape>& left_out,
                            const Shape& bounds) {
  using polygons::operators::operator-=;
  PolygonSet set = set_of(taken);
  set -= set_of(left_out);
  if (!bounds.empty()) {
    // Two differences need less code than a difference and an intersection.
    PolygonSet outside = set;
    outside -= set_of({bounds});
    set -= outside;
  }
  std::vector<polygons::polygon_with_holes_data<int>> pieces;
  set.get(pieces);
  std::vector<Shape> shapes;
  for (const auto& piece : pieces) {
    Shape shape = {plain_corners(piece, false)};
    if (shape.front().size() < 3) continue;
    for (auto hole = piece.begin_holes(); hole != piece.end_holes(); ++hole)
      shape.push_back(plain_corners(*hole, true));
    std::erase_if(shape, [](const Corners& corners) { return corners.size() < 3; });
    shapes.push_back(std::move(shape));
  }
  return shapes;
}

}  // namespace biotope::floors
