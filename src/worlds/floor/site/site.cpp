#include "floor/site/site.hpp"

namespace biotope::floors {
namespace {

/// The mean of a height that changes evenly from `first` to `last`, and is cut off at 0 and `most`.
double mean_clamped(double first, double last, double most) {
  if (first == last) return std::clamp(first, 0.0, most);
  const auto integral = [most](double height) {
    const double inside = std::clamp(height, 0.0, most);
    return inside * inside / 2 + std::max(0.0, height - most) * most;
  };
  return (integral(last) - integral(first)) / (last - first);
}

}  // namespace

Position BuildingAxes::position_of(Point in_scenario) const {
  const Point off{in_scenario.x - origin.x, in_scenario.y - origin.y};
  // Anything further off than this is outside every site.
  const auto near = [](double metres) { return millimetres(std::clamp(metres, -1e4, 1e4)); };
  return {near(off.x * along.x + off.y * along.y), near(off.y * along.x - off.x * along.y)};
}

Point BuildingAxes::offset_of(Position at) const {
  return {(at[0] * along.x - at[1] * along.y) / 1000, (at[0] * along.y + at[1] * along.x) / 1000};
}

Point BuildingAxes::in_scenario(Position at) const {
  const Point off = offset_of(at);
  const auto rounded = [](double metres) { return std::round(metres * 1e4) / 1e4 + 0.0; };
  return {rounded(origin.x + off.x), rounded(origin.y + off.y)};
}

std::vector<Point> BuildingAxes::in_scenario(const Corners& corners) const {
  std::vector<Point> points(corners.size());
  std::ranges::transform(corners, points.begin(), [&](Position at) { return in_scenario(at); });
  return points;
}

Position OuterWall::at(double millimetres) const {
  const double share = millimetres / length();
  return {from[0] + static_cast<int>(std::lround(share * (to[0] - from[0]))),
          from[1] + static_cast<int>(std::lround(share * (to[1] - from[1])))};
}

Position OuterWall::behind(Position place, double depth) const {
  return {place[0] - static_cast<int>(std::lround(depth * inward(0) / length())),
          place[1] - static_cast<int>(std::lround(depth * inward(1) / length()))};
}

double OuterWall::nearest(Position point) const {
  const double along = 1.0 * (point[0] - from[0]) * (to[0] - from[0]) +
                       1.0 * (point[1] - from[1]) * (to[1] - from[1]);
  return std::clamp(along / length(), 0.0, length());
}

std::optional<OuterWall> OuterWall::within(const Rectangle& rectangle) const {
  if (rectangle.gap(bounds()) > 0) return {};
  double first = 0;
  double last = 1;
  for (const int axis : {0, 1}) {
    const double run = to[axis] - from[axis];
    if (run == 0) continue;
    const double low = (rectangle.low[axis] - from[axis]) / run;
    const double high = (rectangle.high[axis] - from[axis]) / run;
    first = std::max(first, std::min(low, high));
    last = std::min(last, std::max(low, high));
  }
  if (first >= last) return {};
  const OuterWall part{at(first * length()),
                       at(last * length()),
                       is_blind,
                       {first > 0 ? pier : piers[0], last < 1 ? pier : piers[1]}};
  return part.from == part.to ? std::nullopt : std::optional(part);
}

std::optional<OuterWall> OuterWall::around(const Rectangle& rectangle) const {
  for (const int axis : {0, 1}) {
    if (from[axis] == to[axis] && from[axis] == rectangle.end(axis, inward(axis))) return {};
  }
  return within(rectangle);
}

double OuterWall::window_room() const {
  const double narrowest_window = piers[0] > 0 && piers[1] > 0 ? 300 : 20;
  const double room = length() - piers[0] - piers[1];
  return is_blind || room < narrowest_window ? 0 : room;
}

/// Each wall adds or takes away the strip between itself and the rectangle's foot.
double Site::area_in(const Rectangle& rectangle) const {
  double sum = 0;
  for (const OuterWall& wall : walls) {
    const int first = std::clamp(wall.from[0], rectangle.low[0], rectangle.high[0]);
    const int last = std::clamp(wall.to[0], rectangle.low[0], rectangle.high[0]);
    if (first == last) continue;
    const double slope = 1.0 * (wall.to[1] - wall.from[1]) / (wall.to[0] - wall.from[0]);
    const auto height = [&](int x) {
      return wall.from[1] - rectangle.low[1] + slope * (x - wall.from[0]);
    };
    sum += (first - last) * mean_clamped(height(first), height(last), rectangle.size(1));
  }
  return 1e-6 * sum;
}

double Site::window_room(const Rectangle& rectangle) const {
  double room = 0;
  for (const OuterWall& wall : walls) {
    if (const auto part = wall.around(rectangle)) room += part->window_room();
  }
  return room;
}

std::optional<Rectangle> Site::clear_part(const Rectangle& rectangle) const {
  if (!has_slanting_walls) return rectangle;
  const Rectangle inside = rectangle.widened(0, -1).widened(1, -1);
  std::optional<Rectangle> cut;
  int entries = 0;
  for (const OuterWall& wall : walls) {
    const auto part = wall.is_slanting() ? wall.within(rectangle) : std::nullopt;
    if (!part) continue;
    cut = cut.value_or(part->bounds()).with(part->bounds());
    entries += inside.holds({part->from, part->from}) ? 0 : 1;
  }
  if (entries > 1) return {};
  if (!cut) return holds(rectangle) ? std::optional(rectangle) : std::nullopt;
  std::optional<Rectangle> best;
  for (const int axis : {0, 1}) {
    for (const int way : {-1, 1}) {
      const Rectangle beside =
          rectangle.between(axis, cut->end(axis, way), rectangle.end(axis, way));
      if (beside.area() > best.value_or(Rectangle{}).area() && area_in(beside) > beside.area() / 2)
        best = beside;
    }
  }
  constexpr double least_beside_an_arm = 0.85;
  const auto juts_in = [&](Position at) { return inside.holds({at, at}); };
  if (best && std::ranges::any_of(inner_corners, juts_in) &&
      best->area() < least_beside_an_arm * area_in(rectangle))
    return {};
  return best;
}

Rectangle Site::indoor_part(Rectangle wall) const {
  if (!has_slanting_walls) return wall;
  constexpr int half_thickness = 2;
  const int axis = wall.long_axis();
  const auto indoors = [&](const Rectangle& stretch) {
    return millimetres(area_in(stretch.widened(1 - axis, half_thickness)) * 500 / half_thickness);
  };
  const int length = indoors(wall);
  if (length >= wall.size(axis)) return wall;
  // One end is outdoors, or both are. The share that is indoors in the first half tells how much.
  const int middle = wall.centre()[axis];
  const Rectangle first = wall.between(axis, wall.low[axis], wall.low[axis] + length);
  const Rectangle last = wall.between(axis, wall.high[axis] - length, wall.high[axis]);
  const int before = middle - indoors(wall.between(axis, wall.low[axis], middle));
  for (const Rectangle& part : {first, last, wall.between(axis, before, before + length)}) {
    if (indoors(part) > length - 20) return part;
  }
  return {wall.low, wall.low};
}

int Site::shared_wall(const Rectangle& one, const Rectangle& other) const {
  if (one.contact(other) == 0) return 0;
  const Rectangle wall = one.common(other);
  return indoor_part(wall).long_side();
}

}  // namespace biotope::floors
