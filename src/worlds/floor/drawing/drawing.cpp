#include "floor/drawing/drawing.hpp"

#include <fmt/format.h>

#include <numbers>

namespace biotope::floors {
namespace {

constexpr std::array<std::uint32_t, 10> room_colours = {0xF6D9A8, 0xB9DDB0, 0xA9CFEA, 0xF2B8B0,
                                                        0xD5C3E8, 0xF3EBA2, 0xA8DED8, 0xF0C4DD,
                                                        0xD3DFA4, 0xDCC6AE};

/// A label is about three times as wide as it is high.
std::pair<int, double> room_for_text(const Rectangle& it) {
  return {std::min(it.size(0), 3 * it.size(1)), it.area()};
}

class DrawingBuilder {
 public:
  DrawingBuilder(const Brief& brief, const GrownPlan& plan)
      : brief_(brief), site_(brief.site), plan_(plan.plan), assessment_(plan.assessment) {}

  Drawing draw() && {
    add_space({"Corridor", "Corridor", Use::corridor, circulation}, Colour::hex(0xFAF8F2));
    for (int space = 0; space < std::ssize(assessment_.rooms); ++space) {
      if (!assessment_.rooms[space].main) continue;
      if (space >= brief_.rooms()) {
        if (assessment_.rooms[space].area < 0.01) continue;
        add_space({"Spare", "Spare", Use::spare, space}, Colour::hex(0xE2E2DE));
        continue;
      }
      add_space({brief_.label_of(space), brief_.kind_of(space).name, Use::room, space},
                Colour::hex(room_colours[brief_.kind_numbers[space] % room_colours.size()]));
    }
    for (std::size_t at = 1; at < drawing_.spaces.size(); ++at) {
      add_door(assessment_.rooms[drawing_.spaces[at].space].door, at);
      if (drawing_.spaces[at].use == Use::room) add_windows(at);
    }
    for (std::size_t at = 0; at < site_.cores.size(); ++at) {
      const Core& core = site_.cores[at];
      drawing_.spaces.push_back({core.name,
                                 core.name,
                                 Use::core,
                                 INT32_MIN,
                                 {core.rectangle},
                                 core.rectangle.area(),
                                 core.rectangle,
                                 Colour::hex(0xB4B9C0)});
      add_door(assessment_.core_doors[at], drawing_.spaces.size() - 1);
    }
    for (const Exit& exit : site_.exits)
      drawing_.doors.push_back({{}, 0, exit.door, behind(exit.door, 0, door_width).back()});
    add_inner_walls();
    return std::move(drawing_);
  }

 private:
  void add_space(DrawnSpace space, Colour colour) {
    space.colour = colour;
    for (const PlanPiece& piece : plan_) {
      if (piece.space != space.space) continue;
      space.pieces.push_back(piece.rectangle);
      space.area += site_.area_in(piece.rectangle);
      const Rectangle clear = site_.clear_part(piece.rectangle).value_or(Rectangle{});
      const bool is_first = space.pieces.size() == 1;
      if (is_first ||
          (space.use == Use::corridor && room_for_text(clear) > room_for_text(space.label_box)))
        space.label_box = clear;
    }
    drawing_.spaces.push_back(std::move(space));
  }

  /// It swings into the room, toward the nearer side wall.
  void add_door(const std::optional<Doorway>& door, std::size_t into) {
    if (!door) return;
    const int along = door->opening.long_axis();
    const Position middle = door->room.centre();
    OuterWall opening{door->opening.low, door->opening.high};
    if (door->opening.centre()[along] > middle[along]) std::swap(opening.from, opening.to);
    Position open = opening.from;
    open[1 - along] += middle[1 - along] > open[1 - along] ? door_width : -door_width;
    const auto from = std::ranges::find(drawing_.spaces, door->from, &DrawnSpace::space);
    drawing_.doors.push_back({from - drawing_.spaces.begin(), into, opening, open});
  }

  /// The longest walls come first. A room that needs no daylight gets less, if it has the wall.
  void add_windows(std::size_t at) {
    const DrawnSpace& space = drawing_.spaces[at];
    const double room = assessment_.rooms[space.space].window_room;
    const double needed = space.area * window_for_a_square_metre;
    const double wanted =
        brief_.kind_of(space.space).needs_daylight ? 1.25 * needed + 300 : std::max(600.0, needed);
    std::vector<OuterWall> walls;
    for (const OuterWall& wall : site_.walls) {
      const auto part = wall.around(space.pieces.front());
      if (part && part->window_room() > 0) walls.push_back(*part);
    }
    // The pieces of a curve stay in their order, and so make one window.
    std::ranges::stable_sort(walls, std::greater(), [](const OuterWall& it) {
      return it.piers[0] > 0 && it.piers[1] > 0 ? it.length() : 0;
    });
    double left = std::min(wanted, room);
    for (const OuterWall& wall : walls) {
      if (std::min(wanted, room) - left >= needed && left < 600) break;
      const double width = std::min(std::max(left, 600.0), wall.window_room());
      left -= width;
      const double start = wall.piers[0] + (wall.window_room() - width) / 2;
      drawing_.windows.push_back({at, {wall.at(start), wall.at(start + width)}});
    }
  }

  void add_inner_walls() {
    const std::vector<DrawnSpace>& spaces = drawing_.spaces;
    for (std::size_t one = 0; one < spaces.size(); ++one) {
      for (std::size_t other = 0; other < one; ++other) {
        for (const Rectangle& first : spaces[one].pieces) {
          for (const Rectangle& second : spaces[other].pieces) {
            if (site_.shared_wall(first, second) > 0)
              drawing_.inner_walls.push_back(site_.indoor_part(first.common(second)));
          }
        }
      }
    }
  }

  const Brief& brief_;
  const Site& site_;
  const RoomPlan& plan_;
  const Assessment& assessment_;
  Drawing drawing_;
};

}  // namespace

Drawing drawing_of(const Brief& brief, const GrownPlan& plan) {
  return DrawingBuilder(brief, plan).draw();
}

Corners behind(const OuterWall& face, int near, int far) {
  return {face.behind(face.from, near), face.behind(face.to, near), face.behind(face.to, far),
          face.behind(face.from, far)};
}

Corners outside_of(const Corners& ring, int depth) {
  Corners moved;
  for (std::size_t number = 0; number < ring.size(); ++number) {
    const Position at = ring[number];
    const Position middle =
        Rectangle::spanning(
            OuterWall{ring[(number + ring.size() - 1) % ring.size()], at}.behind(at, depth),
            OuterWall{at, ring[(number + 1) % ring.size()]}.behind(at, depth))
            .centre();
    // A sharp tip is cut short.
    const double scale = std::pow(depth / std::max(distance(middle, at), depth / 3.0), 2);
    const auto tip = [&](int axis) {
      return at[axis] + static_cast<int>(std::lround(scale * (middle[axis] - at[axis])));
    };
    moved.push_back({tip(0), tip(1)});
  }
  return moved;
}

std::vector<Shape> shapes_of(const Site& site, const DrawnSpace& space) {
  std::vector<Shape> pieces(space.pieces.size());
  std::ranges::transform(space.pieces, pieces.begin(), shape_of);
  return combined(pieces, {}, site.shape);
}

std::vector<Shape> wall_shapes(const Site& site, const Drawing& drawing, bool are_outer) {
  std::vector<Shape> walls;
  std::vector<Shape> openings;
  const int half = inner_wall_thickness / 2;
  for (const DrawnDoor& door : drawing.doors) {
    if (door.from.has_value() == are_outer) continue;
    openings.push_back({behind(door.opening, -half, are_outer ? 2 * outer_wall_thickness : half)});
  }
  if (!are_outer) {
    for (const Rectangle& wall : drawing.inner_walls)
      walls.push_back(shape_of(wall.widened(0, half).widened(1, half)));
    return combined(walls, openings, site.shape);
  }
  Shape& block = walls.emplace_back();
  for (const Corners& ring : site.shape) block.push_back(outside_of(ring, outer_wall_thickness));
  for (const DrawnWindow& window : drawing.windows)
    openings.push_back({behind(window.opening, -half, outer_wall_thickness + half)});
  openings.push_back(site.shape);
  return combined(walls, openings);
}

Lettering lettering_of(const Site& site, const DrawnSpace& space, bool may_turn,
                       std::string_view unit) {
  Lettering it{{space.label, fmt::format("{:.1f} {}", space.area, unit)}, {}, 0, 0};
  const auto letters = static_cast<double>(std::max<std::size_t>(7, space.label.size()));
  const auto height_along = [&](int axis) {
    return std::min((space.label_box.size(axis) - 200) / (0.58 * letters),
                    (space.label_box.size(1 - axis) - 200) / 2.6);
  };
  const double usual = std::clamp(site.bounds.long_side() / 60.0, 250.0, 700.0);
  const int axis = may_turn && height_along(0) < 0.7 * usual && height_along(1) > height_along(0);
  it.height = height_along(axis) < 90 ? 0 : std::min(usual, height_along(axis));
  const double turn = may_turn ? std::atan2(site.axes.along.y, site.axes.along.x) : 0;
  const double radians = turn + axis * std::numbers::pi / 2;
  it.degrees = radians * 180 / std::numbers::pi;
  const Point centre = site.axes.offset_of(space.label_box.centre());
  for (const int line : {0, 1}) {
    const double rise = (line == 0 ? 0.65e-3 : -0.65e-3) * it.height;
    it.centres[line] = {centre.x - rise * std::sin(radians), centre.y + rise * std::cos(radians)};
  }
  return it;
}

std::array<Point, 2> drawn_bounds(const Site& site) {
  constexpr double margin = (door_width + 100) / 1000.0;
  Point low{1e9, 1e9};
  Point high{-1e9, -1e9};
  for (const Position corner : site.shape.front()) {
    const Point at = site.axes.offset_of(corner);
    low = {std::min(low.x, at.x - margin), std::min(low.y, at.y - margin)};
    high = {std::max(high.x, at.x + margin), std::max(high.y, at.y + margin)};
  }
  return {low, high};
}

std::size_t sheet_columns(const Site& site, std::size_t plans) {
  const auto [low, high] = drawn_bounds(site);
  const double columns =
      std::sqrt(1.5 * static_cast<double>(plans) * (high.y - low.y) / (high.x - low.x));
  return std::clamp<std::size_t>(std::lround(columns + 0.2), 1, plans);
}

std::array<std::string, 2> caption_of(const GrownPlan& plan, std::size_t place) {
  const PlanScores& it = plan.assessment.scores;
  return {it.meets_the_brief() ? fmt::format("Plan {} meets the brief. Areas are {:.0f}% off.",
                                             place + 1, 100 * it.area_error)
                               : std::string("No plan meets the brief yet. This is the nearest."),
          fmt::format("Circulation {:.0f}%, spare {:.0f}%, longest walk {:.0f} m",
                      100 * it.circulation_share, 100 * it.spare_share, it.longest_walk)};
}

}  // namespace biotope::floors
