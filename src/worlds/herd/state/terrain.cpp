#include "herd/state/terrain.hpp"

namespace biotope::herd {
namespace {

constexpr double never = 1e30;
/// A body is pushed this much further than it must be, so that rounding leaves it outside.
constexpr double rounding_margin = 1e-7;

double time_to_circle(Point from_centre, Point direction, double radius) {
  const double approach = -dot(from_centre, direction);
  const double slack = approach * approach - dot(from_centre, from_centre) + radius * radius;
  return approach <= 0 || slack < 0 ? never : std::max(0.0, approach - std::sqrt(slack));
}

double time_to(const Obstacle& obstacle, Point at, Point direction, double margin) {
  const double radius = obstacle.radius + margin;
  const Point start = at - obstacle.from;
  const double to_first_end = time_to_circle(start, direction, radius);
  if (obstacle.from == obstacle.to) return to_first_end;
  const double to_an_end =
      std::min(to_first_end, time_to_circle(at - obstacle.to, direction, radius));
  const Point span = obstacle.to - obstacle.from;
  const double long_side = length(span);
  const double aside = cross(span, start);
  const double closing = aside > 0 ? -cross(span, direction) : cross(span, direction);
  if (closing <= 0) return to_an_end;
  const double time = std::max(0.0, (std::abs(aside) - radius * long_side) / closing);
  const double along = dot(start + time * direction, span);
  return along >= 0 && along <= long_side * long_side ? time : to_an_end;
}

double time_to_edge(double at, double direction, double radius, double side) {
  if (direction == 0) return never;
  return std::max(0.0, ((direction > 0 ? side - radius : radius) - at) / direction);
}

}  // namespace

Point Obstacle::nearest_on_its_line(Point at) const {
  const Point span = to - from;
  const double square = dot(span, span);
  return square == 0 ? from : from + std::clamp(dot(at - from, span) / square, 0.0, 1.0) * span;
}

Terrain::Terrain(Point size)
    : size_(size),
      tile_(std::max(16.0, std::max(size.x, size.y) / 256)),
      columns_(static_cast<std::size_t>(size.x / tile_) + 1),
      tiles_(columns_ * (static_cast<std::size_t>(size.y / tile_) + 1)) {}

template <class Visit>
void Terrain::for_tiles(Point low, Point high, Visit visit) const {
  const auto index = [&](double at, double side) {
    return static_cast<std::size_t>(std::clamp(at, 0.0, side) / tile_);
  };
  const std::size_t left = index(low.x, size_.x);
  const std::size_t right = index(high.x, size_.x);
  for (std::size_t row = index(low.y, size_.y), top = index(high.y, size_.y); row <= top; ++row) {
    for (std::size_t column = left; column <= right; ++column) visit(row * columns_ + column);
  }
}

void Terrain::add(const Obstacle& obstacle) {
  const auto [left, right] = std::minmax(obstacle.from.x, obstacle.to.x);
  const auto [bottom, top] = std::minmax(obstacle.from.y, obstacle.to.y);
  const Point margin{obstacle.radius, obstacle.radius};
  for_tiles(Point{left, bottom} - margin, Point{right, top} + margin, [&](std::size_t tile) {
    tiles_[tile].push_back(static_cast<std::uint32_t>(obstacles_.size()));
  });
  obstacles_.push_back(obstacle);
}

void Terrain::replace(const std::vector<Obstacle>& obstacles) {
  Terrain fresh(size_);
  for (const Obstacle& obstacle : obstacles) fresh.add(obstacle);
  *this = std::move(fresh);
}

void Terrain::gather(Point at, double reach, std::vector<const Obstacle*>& found) const {
  found.clear();
  if (obstacles_.empty()) return;
  for_tiles(at - Point{reach, reach}, at + Point{reach, reach}, [&](std::size_t tile) {
    for (const std::uint32_t place : tiles_[tile]) {
      if (obstacles_[place].distance_to(at) < reach) found.push_back(&obstacles_[place]);
    }
  });
  if (found.size() < 2) return;
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
}

bool Terrain::has_room(Point at, double radius) const {
  std::vector<const Obstacle*> in_the_way;
  gather(at, radius, in_the_way);
  return in_the_way.empty() && distance_to_edge(at) >= radius;
}

std::optional<Point> Terrain::room_near(Point at, double radius) const {
  constexpr double golden_angle = 137.50776;
  double away = 0;
  for (int turn = 0; away < size_.x + size_.y; ++turn) {
    const Point spot = at + away * unit_at(golden_angle * turn);
    if (has_room(spot, radius)) return spot;
    away = 1.005 * away + 0.02;
  }
  return std::nullopt;
}

void NearbyTerrain::centre(const Terrain& terrain, Point at, double reach) {
  terrain_ = &terrain;
  at_ = at;
  terrain.gather(at, reach, near_);
  is_open_ = near_.empty() && terrain.distance_to_edge(at) >= reach;
}

double NearbyTerrain::clearance(Point direction, double radius, double most) const {
  const Point size = terrain_->size();
  most = std::min({most, time_to_edge(at_.x, direction.x, radius, size.x),
                   time_to_edge(at_.y, direction.y, radius, size.y)});
  for (const Obstacle* obstacle : near_)
    most = std::min(most, time_to(*obstacle, at_, direction, radius));
  return most;
}

std::optional<Point> NearbyTerrain::pushed_clear(Point at, double radius) const {
  const Point size = terrain_->size();
  for (int attempt = 0; attempt < 6; ++attempt) {
    at = {std::max(radius, std::min(at.x, size.x - radius - rounding_margin)),
          std::max(radius, std::min(at.y, size.y - radius - rounding_margin))};
    bool is_clear = true;
    for (const Obstacle* obstacle : near_) {
      const Point core = obstacle->nearest_on_its_line(at);
      const double distance = length(at - core);
      if (distance - obstacle->radius >= radius) continue;
      if (distance == 0) return std::nullopt;
      at = core + (obstacle->radius + radius + rounding_margin) / distance * (at - core);
      is_clear = false;
    }
    if (is_clear) return at;
  }
  return std::nullopt;
}

Point NearbyTerrain::slide(Point by, double radius) const {
  if (is_open_) return at_ + by;
  // Each stride is too short to carry the centre through the thinnest wall.
  const int strides = 1 + static_cast<int>(2 * length(by) / radius);
  const Point stride = 1.0 / strides * by;
  const double longest = 1.5 * length(stride);
  Point at = at_;
  for (int taken = 0; taken < strides; ++taken) {
    const std::optional<Point> next = pushed_clear(at + stride, radius);
    if (!next || length(*next - at) > longest) break;
    at = *next;
  }
  return at;
}

}  // namespace biotope::herd
