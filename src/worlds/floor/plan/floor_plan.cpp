#include "floor/plan/floor_plan.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace biotope::floors {
namespace {

constexpr double door_width = 0.9;
// Of going through a chamber. A way leads through rooms, or worse, only where it must.
constexpr std::int64_t room_cost = 10'000;
constexpr std::int64_t invalid_cost = 100'000'000;

/// The side of a cell, as the places before and behind it.
using Side = std::pair<int, int>;
using Borders = std::vector<std::map<std::size_t, std::vector<Side>>>;

void close_gaps(Layout& layout, const Outline& outline) {
  std::vector<std::uint16_t> numbers(layout.chambers.size());
  std::vector<Chamber> chambers(1);
  for (const int at : outline.from_the_hall) {
    std::uint16_t& number = numbers[layout.chamber_at[at]];
    if (number == 0) {
      number = static_cast<std::uint16_t>(chambers.size());
      chambers.push_back(layout.chambers[layout.chamber_at[at]]);
    }
    layout.chamber_at[at] = number;
  }
  layout.chambers = std::move(chambers);
}

Borders borders_of(const Layout& layout, const Outline& outline) {
  Borders borders(layout.chambers.size());
  for (const Outline::FloorCell& cell : outline.cells) {
    for (const int step : outline.steps()) {
      const std::size_t own = layout.chamber_at[cell.at];
      const std::size_t other = layout.chamber_at[cell.at + step];
      if (other != 0 && other != own) borders[own][other].emplace_back(cell.at, cell.at + step);
    }
  }
  return borders;
}

/// The cheapest ways from the entrance make a tree, with a door on each of its branches.
std::vector<Side> find_doorways(FloorPlan& plan, const Borders& borders, const Outline& outline) {
  const Layout& layout = plan.layout;
  std::vector<Side> doorways;
  std::vector<bool> has_a_door(layout.chambers.size());
  std::set<std::pair<std::int64_t, Side>> ways = {{0, {outline.entrance, outline.hall}}};
  while (!ways.empty()) {
    auto [cost, side] = ways.extract(ways.begin()).value();
    const std::size_t number = layout.chamber_at[side.second];
    if (has_a_door[number]) continue;
    has_a_door[number] = true;
    doorways.push_back(side);
    const Chamber& it = layout.chambers[number];
    cost += !it.is_valid ? invalid_cost : (it.type == room ? room_cost : 1);
    plan.is_reachable[number] = cost < invalid_cost;
    for (const auto& [other, sides] : borders[number]) ways.emplace(cost, sides[sides.size() / 2]);
  }
  return doorways;
}

Door door_in(Side side, const Layout& layout, const Outline& outline) {
  const Point before = outline.centre_of(side.first);
  const Point behind = outline.centre_of(side.second);
  const double scale = std::min(door_width / outline.metres, 0.8);
  const Point inward{scale * (behind.x - before.x), scale * (behind.y - before.y)};
  const Point hinge{(before.x + behind.x + inward.y) / 2, (before.y + behind.y - inward.x) / 2};
  return {layout.chamber_at[side.first],
          layout.chamber_at[side.second],
          hinge,
          {hinge.x - inward.y, hinge.y + inward.x},
          {hinge.x + inward.x, hinge.y + inward.y}};
}

/// Those that run along `along`, joined where they are in line.
void add_walls(FloorPlan& plan, const Outline& outline, const std::vector<Side>& doorways,
               int along) {
  const std::vector<std::uint16_t>& numbers = plan.layout.chamber_at;
  const int across = outline.columns + 1 - along;
  const double half = outline.metres / 2;
  const Point forward = along == 1 ? Point{half, 0} : Point{0, half};
  const auto extend = [&](Point from, Point to, bool is_outer) {
    Wall* last = plan.walls.empty() ? nullptr : &plan.walls.back();
    const bool goes_on = last != nullptr && last->is_outer == is_outer &&
                         (last->from.y == last->to.y) == (along == 1) &&
                         std::abs(last->to.x - from.x) + std::abs(last->to.y - from.y) < 1e-9;
    goes_on ? void(last->to = to) : plan.walls.push_back({from, to, is_outer});
  };
  const int lines = along == 1 ? outline.rows : outline.columns;
  for (int line = 0; line < lines - 1; ++line) {
    for (int place = 0; place < outline.columns + outline.rows - lines; ++place) {
      const int at = line * across + place * along;
      if (numbers[at] == numbers[at + across]) continue;
      const bool is_outer = numbers[at] == 0 || numbers[at + across] == 0;
      const Point centre = outline.centre_of(at);
      const auto point = [&](double share) {
        return Point{centre.x + forward.y + share * forward.x,
                     centre.y + forward.x + share * forward.y};
      };
      const double gap = std::min(door_width / outline.metres, 0.8);
      const bool has_a_door = std::ranges::any_of(doorways, [&](Side it) {
        return std::min(it.first, it.second) == at && std::max(it.first, it.second) == at + across;
      });
      extend(point(-1), point(has_a_door ? -gap : 1), is_outer);
      if (has_a_door) extend(point(gap), point(1), is_outer);
    }
  }
}

/// The centre of a rectangle, and of any other shape that of its longest row of cells.
Point middle_of(std::size_t number, const Layout& layout, const Outline& outline) {
  const Chamber& it = layout.chambers[number];
  const auto place = [&](int columns, int rows) {
    return Point{(columns - 1) * outline.metres / 2, (rows - 1) * outline.metres / 2};
  };
  if (it.area == it.width() * it.height()) return place(it.left + it.right, it.bottom + it.top);
  Point middle;
  std::pair<int, int> best;
  for (int row = it.bottom; row <= it.top; ++row) {
    for (int run = 0, column = it.left; column <= it.right; ++column) {
      run = layout.chamber_at[row * outline.columns + column] == number ? run + 1 : 0;
      const std::pair measure(run, -std::abs(2 * row - it.bottom - it.top));
      if (measure <= best) continue;
      best = measure;
      middle = place(2 * column - run + 1, 2 * row);
    }
  }
  return middle;
}

}  // namespace

FloorPlan plan_of(Layout layout, const Outline& outline) {
  close_gaps(layout, outline);
  const Borders borders = borders_of(layout, outline);
  const std::size_t count = layout.chambers.size();
  FloorPlan plan{std::move(layout),         {}, {}, std::vector<bool>(count),
                 std::vector<Point>(count), {}};
  const std::vector<Side> doorways = find_doorways(plan, borders, outline);
  for (const Side& side : doorways) plan.doors.push_back(door_in(side, plan.layout, outline));
  for (const int along : {1, outline.columns}) add_walls(plan, outline, doorways, along);
  plan.neighbours.resize(count);
  for (std::size_t number = 1; number < count; ++number) {
    plan.middles[number] = middle_of(number, plan.layout, outline);
    for (const auto& border : borders[number]) plan.neighbours[number].push_back(border.first);
  }
  return plan;
}

PlanMeasures measures_of(const FloorPlan& plan, const Outline& outline) {
  PlanMeasures sum;
  for (std::size_t number = 1; number < plan.layout.chambers.size(); ++number) {
    const Chamber& it = plan.layout.chambers[number];
    if (it.type == corridor) sum.corridor += it.area;
    if (plan.is_reachable[number]) sum.reachable += it.area;
    if (!it.is_a_valid_room()) continue;
    ++sum.rooms;
    sum.on_corridor += it.access == RoomAccess::on_the_corridor;
    sum.fill += it.fill();
  }
  const double rooms = std::max(1.0, sum.rooms);
  const auto area = static_cast<double>(outline.cells.size());
  return {sum.rooms, sum.on_corridor / rooms, sum.fill / rooms, sum.corridor / area,
          sum.reachable / area};
}

double walls_apart(const Layout& one, const Layout& other, const Outline& outline) {
  double walls = 0;
  double lacking = 0;
  for (const Outline::FloorCell& cell : outline.cells) {
    for (const int next : {cell.at + 1, cell.at + outline.columns}) {
      if (!outline.is_floor[next] || one.chamber_at[cell.at] == one.chamber_at[next]) continue;
      ++walls;
      lacking += other.chamber_at[cell.at] == other.chamber_at[next];
    }
  }
  return lacking / std::max(1.0, walls);
}

}  // namespace biotope::floors
