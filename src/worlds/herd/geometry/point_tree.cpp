#include "herd/geometry/point_tree.hpp"

namespace biotope::herd {
namespace {

constexpr std::size_t most_in_a_leaf = 32;

}  // namespace

struct PointTree::NearestQuery {
  /// Keeps the nearest in the order that they have, since `nth_element` leaves any order.
  void trim() {
    if (found.size() <= most) return;
    std::vector<Found> ranked = found;
    const auto last = ranked.begin() + static_cast<std::ptrdiff_t>(most - 1);
    std::ranges::nth_element(ranked, last);
    std::erase_if(found, [&](const Found& it) { return *last < it; });
    bound = last->square;
  }

  Point at;
  std::size_t most;
  double bound;  ///< Only what has a smaller square is still of use.
  std::vector<Found> found;
};

double PointTree::NodeBounds::square_to(Point at) const {
  const Point gap = at - Point{std::clamp(at.x, low.x, high.x), std::clamp(at.y, low.y, high.y)};
  return dot(gap, gap);
}

PointTree::PointTree(const std::vector<Point>& points) {
  items_.reserve(points.size());
  for (const Point at : points) items_.push_back({at, static_cast<std::uint32_t>(items_.size())});
  if (!items_.empty()) build(1, items_);
}

void PointTree::build(std::size_t node, std::span<TreePoint> items) {
  NodeBounds box{items.front().at, items.front().at};
  for (const auto& [at, place] : items) {
    box.low = {std::min(box.low.x, at.x), std::min(box.low.y, at.y)};
    box.high = {std::max(box.high.x, at.x), std::max(box.high.y, at.y)};
  }
  boxes_.resize(std::max(boxes_.size(), node + 1));
  boxes_[node] = box;
  if (items.size() <= most_in_a_leaf) {
    std::ranges::sort(items, {}, &TreePoint::place);
    return;
  }
  const Point sides = box.high - box.low;
  const double Point::*axis = sides.x > sides.y ? &Point::x : &Point::y;
  const std::size_t half = items.size() / 2;
  std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(half), {},
                           [&](const TreePoint& it) { return std::pair(it.at.*axis, it.place); });
  build(2 * node, items.first(half));
  build(2 * node + 1, items.subspan(half));
}

void PointTree::visit(std::size_t node, std::span<const TreePoint> items,
                      NearestQuery& query) const {
  if (boxes_[node].square_to(query.at) >= query.bound) return;
  if (items.size() <= most_in_a_leaf) {
    for (const auto& [at, place] : items) {
      const double square = dot(at - query.at, at - query.at);
      if (square < query.bound) query.found.push_back({square, place});
    }
    if (query.found.size() >= 2 * query.most) query.trim();
    return;
  }
  const std::array halves = {items.first(items.size() / 2), items.subspan(items.size() / 2)};
  const std::size_t nearer =
      boxes_[2 * node + 1].square_to(query.at) < boxes_[2 * node].square_to(query.at) ? 1 : 0;
  for (const std::size_t half : {nearer, 1 - nearer}) visit(2 * node + half, halves[half], query);
}

std::vector<PointTree::Found> PointTree::nearest(Point at, double radius, std::size_t most) const {
  NearestQuery query{at, most, std::nextafter(radius * radius, HUGE_VAL), {}};
  if (!items_.empty()) visit(1, items_, query);
  query.trim();
  return std::move(query.found);
}

}  // namespace biotope::herd
