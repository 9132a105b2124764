#include <fmt/format.h>

#include <map>
#include <span>

#include "core/scenario/named_entries.hpp"
#include "core/text/strings.hpp"
#include "floor/site/site.hpp"

namespace biotope::floors {
namespace {

constexpr double longest_side = 500;
constexpr std::size_t most_walls = 400;
/// Turning an outline rounds its corners. Those that lie this near to one line are put on it.
constexpr int rounding = 3;
/// How far from its wall a user may mark a party wall, or a core that is meant to touch it.
constexpr int near_a_wall = 300;
/// A wall that has less open air behind it gives no daylight.
constexpr int narrowest_light_well = 1200;

/// Whether the second goes on from the first, and turns by less than 16 degrees.
bool goes_on(const OuterWall& one, const OuterWall& next) {
  const double along = 1.0 * one.inward(0) * next.inward(0) + 1.0 * one.inward(1) * next.inward(1);
  return one.to == next.from && along > 0.96 * one.length() * next.length();
}

std::string text_of(Point at) { return fmt::format("[{:.12g}, {:.12g}]", at.x, at.y); }

class SiteReader {
 public:
  explicit SiteReader(const Scenario& scenario)
      : scenario_(scenario), settings_(scenario.settings) {}

  Site read(const std::vector<Polygon>& outline) && {
    site_.axes = axes_of(outline.front());
    site_.corridor_width = millimetres(settings_.number("corridor.width"));
    read_shape(outline);
    find_symmetries();
    for (const Settings& entry : scenario_.lists.at("party_walls")) add_party_wall(entry);
    find_curves_and_slits();
    for (const Settings& entry : scenario_.lists.at("cores")) add_core(entry);
    const auto stair = std::ranges::find_if(site_.cores, &Core::is_exit);
    if (settings_.has("outline.entrance")) {
      add_marked_exit(settings_, "outline.entrance");
    } else if (stair != site_.cores.end()) {
      site_.entrance_core = stair - site_.cores.begin();
    } else {
      add_exit({0, site_.bounds.centre()[1]}, settings_.origin("outline.entrance"));
    }
    for (const Settings& entry : scenario_.lists.at("exits")) add_marked_exit(entry, "at");
    return std::move(site_);
  }

 private:
  /// The first place on each line stands for all that come within `reach` of it.
  Position aligned(Point in_scenario, int reach) {
    Position at = site_.axes.position_of(in_scenario);
    for (const int axis : {0, 1}) {
      std::vector<int>& lines = lines_[axis];
      const auto apart = [&](int line) { return std::abs(line - at[axis]); };
      const auto nearest = std::ranges::min_element(lines, {}, apart);
      if (nearest != lines.end() && apart(*nearest) <= reach) {
        at[axis] = *nearest;
      } else {
        lines.push_back(at[axis]);
      }
    }
    return at;
  }

  Rectangle rectangle_of(const Settings& entry, const char* what) {
    const Rectangle rectangle = Rectangle::spanning(aligned(entry.point("from"), 10 * rounding),
                                                    aligned(entry.point("to"), 10 * rounding));
    if (rectangle.narrow_side() >= near_a_wall) return rectangle;
    throw InputError(entry.origin("from"),
                     fmt::format("a {} must be at least 0.3 m wide. 'from' and 'to' are two "
                                 "opposite corners of it.",
                                 what));
  }

  void read_shape(const std::vector<Polygon>& outline) {
    Shape shape;
    std::vector<Point> all = outline.front().corners;
    // In order, so that it does not matter at which corner the outline was begun.
    std::ranges::sort(all, {}, [](Point at) { return std::pair(at.x, at.y); });
    const auto [lowest, highest] = std::ranges::minmax(all, {}, &Point::y);
    if (const double length = std::max(all.back().x - all.front().x, highest.y - lowest.y);
        length > longest_side) {
      throw InputError(settings_.origin("outline.width"),
                       fmt::format("the outline is {:g} m long, but a brief allows {} m. Are its "
                                   "units right?",
                                   length, longest_side));
    }
    for (const Point at : all) aligned(at, rounding);
    for (const Polygon& polygon : outline) {
      Corners& corners = shape.emplace_back();
      for (const Point at : polygon.corners) corners.push_back(aligned(at, rounding));
    }
    take_shape(combined({shape}, {}), settings_.origin("outline.width"));
    for (const Settings& entry : scenario_.lists.at("courtyards")) {
      const Rectangle courtyard = rectangle_of(entry, "courtyard");
      if (site_.area_in(courtyard) <= 0)
        throw InputError(entry.origin("from"), "this courtyard lies outside the outline.");
      take_shape(combined({site_.shape}, {shape_of(courtyard)}), entry.origin("from"));
    }
  }

  void take_shape(const std::vector<Shape>& pieces, const Origin& origin) {
    if (pieces.size() != 1) {
      throw InputError(origin,
                       fmt::format("the floor must be in one piece, but is in {}.", pieces.size()));
    }
    site_.shape = pieces.front();
    site_.walls.clear();
    site_.inner_corners.clear();
    site_.bounds = {site_.shape[0][0], site_.shape[0][0]};
    for (const Corners& corners : site_.shape) {
      for (std::size_t at = 0; at < corners.size(); ++at) {
        const OuterWall& wall =
            site_.walls.emplace_back(corners[at], corners[(at + 1) % corners.size()]);
        const Position next = corners[(at + 2) % corners.size()];
        if (1.0 * wall.inward(0) * (next[0] - wall.to[0]) +
                1.0 * wall.inward(1) * (next[1] - wall.to[1]) <
            0)
          site_.inner_corners.push_back(wall.to);
        site_.bounds = site_.bounds.with(site_.walls.back().bounds());
      }
    }
    if (site_.walls.size() > most_walls) {
      throw InputError(origin, fmt::format("the outline has {} walls, but a brief allows {}.",
                                           site_.walls.size(), most_walls));
    }
    site_.has_slanting_walls = std::ranges::any_of(site_.walls, &OuterWall::is_slanting);
    site_.area = site_.area_in(site_.bounds);
  }

  void find_symmetries() {
    for (const std::array reversed :
         {std::array{false, false}, {true, false}, {false, true}, {true, true}}) {
      const auto has_an_image = [&](const OuterWall& wall) {
        const Position image = Rectangle{wall.from, wall.from}.mirrored(site_.bounds, reversed).low;
        return std::ranges::any_of(site_.walls, [&](const OuterWall& it) {
          return distance(it.from, image) < near_a_wall;
        });
      };
      if (std::ranges::all_of(site_.walls, has_an_image)) site_.symmetries.push_back(reversed);
    }
  }

  void add_party_wall(const Settings& entry) {
    const OuterWall marked{site_.axes.position_of(entry.point("from")),
                           site_.axes.position_of(entry.point("to"))};
    std::vector<OuterWall> walls;
    bool is_found = false;
    for (const OuterWall& wall : site_.walls) {
      const double one = wall.nearest(marked.from);
      const double other = wall.nearest(marked.to);
      const OuterWall part{wall.at(std::min(one, other)), wall.at(std::max(one, other)), true};
      const auto is_marked = [&](Position at) {
        return distance(at, marked.at(marked.nearest(at))) <= near_a_wall;
      };
      if (part.length() <= near_a_wall || !is_marked(part.from) || !is_marked(part.to)) {
        walls.push_back(wall);
        continue;
      }
      is_found = true;
      for (const OuterWall& piece : {OuterWall{wall.from, part.from, wall.is_blind}, part,
                                     OuterWall{part.to, wall.to, wall.is_blind}}) {
        if (piece.from != piece.to) walls.push_back(piece);
      }
    }
    if (!is_found) {
      throw InputError(entry.origin("from"),
                       fmt::format("no outer wall runs from {} to {}.",
                                   text_of(entry.point("from")), text_of(entry.point("to"))));
    }
    site_.walls = std::move(walls);
  }

  void find_curves_and_slits() {
    for (OuterWall& wall : site_.walls) {
      for (int depth = 50; depth < narrowest_light_well; depth += 100) {
        const Position behind = wall.behind(wall.at(wall.length() / 2), depth);
        wall.is_blind |= site_.holds(Rectangle{behind, behind}.widened(0, 20).widened(1, 20));
      }
    }
    for (OuterWall& wall : site_.walls) {
      for (OuterWall& next : site_.walls) {
        if (goes_on(wall, next) && !wall.is_blind && !next.is_blind)
          wall.piers[1] = next.piers[0] = 0;
      }
    }
  }

  void add_core(const Settings& entry) {
    const Core core{new_name(entry, names_of(site_.cores)), rectangle_of(entry, "core"),
                    entry.flag("exit"), entry.flag("door") || entry.flag("exit")};
    const auto refuse = [&](const std::string& cause) {
      throw InputError(entry.origin("from"),
                       fmt::format("the core '{}' {}.", excerpt(core.name), cause));
    };
    if (!site_.holds(core.rectangle)) refuse("does not lie wholly on the floor");
    if (core.has_door && core.rectangle.long_side() < door_wall)
      refuse("is too small for a door. Give it door = false");
    for (const Core& other : site_.cores) {
      if (other.rectangle.overlaps(core.rectangle))
        refuse(fmt::format("overlaps the core '{}'", excerpt(other.name)));
    }
    site_.area -= core.rectangle.area();
    site_.cores.push_back(core);
  }

  /// A closed courtyard is no way out. In a curve, these are chords that span several walls.
  [[nodiscard]] std::vector<OuterWall> walls_for_doors() const {
    const auto first_of_a_hole = [&](const OuterWall& it) {
      return site_.shape.size() > 1 && it.from == site_.shape[1][0];
    };
    const std::span outer(site_.walls.begin(), std::find_if(site_.walls.begin() + 1,
                                                            site_.walls.end(), first_of_a_hole));
    std::vector<OuterWall> walls;
    for (std::size_t first = 0; first < outer.size(); ++first) {
      OuterWall& chord = walls.emplace_back(outer[first]);
      for (std::size_t next = first + 1;
           chord.length() < 1.5 * site_.corridor_width && next < first + outer.size() / 2 &&
           goes_on(outer[(next - 1) % outer.size()], outer[next % outer.size()]);
           ++next)
        chord.to = outer[next % outer.size()].to;
    }
    return walls;
  }

  [[nodiscard]] Position on_a_wall(Position near) const {
    const auto foot = [&](const OuterWall& it) { return it.at(it.nearest(near)); };
    return foot(std::ranges::min(site_.walls, {},
                                 [&](const OuterWall& it) { return distance(foot(it), near); }));
  }

  /// As near to `wanted` as a corridor can lead in from that wall.
  [[nodiscard]] std::optional<Exit> exit_in(const OuterWall& wall, Position wanted) const {
    constexpr int stride = 50;
    const int width = site_.corridor_width;
    const int axis = std::abs(wall.inward(0)) >= std::abs(wall.inward(1)) ? 0 : 1;
    const int way = wall.inward(axis) > 0 ? 1 : -1;
    const double half = width / 2.0 * wall.length() / std::abs(wall.inward(axis));
    if (wall.length() < 2 * half) return {};
    const double nearest = std::clamp(wall.nearest(wanted), half, wall.length() - half);
    for (int shift = 0; shift < 3 * width; shift += stride) {
      for (const double middle : {nearest + shift, nearest - shift}) {
        if (middle < half || middle > wall.length() - half) continue;
        const Rectangle opening =
            Rectangle::spanning(wall.at(middle - half), wall.at(middle + half));
        const int inner = opening.end(axis, way) + way * stride;
        if (!site_.holds(opening.between(axis, inner, inner + way * width))) continue;
        const OuterWall door{on_a_wall(wall.at(middle - door_width / 2.0)),
                             on_a_wall(wall.at(middle + door_width / 2.0))};
        const int start = opening.with(door.bounds()).end(axis, -way);
        return Exit{door, {opening.between(axis, start, start), axis, way}};
      }
    }
    return {};
  }

  void add_marked_exit(const Settings& entry, const char* key) {
    constexpr int furthest_from_a_wall = 3000;
    const Position wanted = site_.axes.position_of(entry.point(key));
    if (distance(on_a_wall(wanted), wanted) > furthest_from_a_wall) {
      throw InputError(entry.origin(key),
                       fmt::format("the door at {} is over 3 m from any outer wall.",
                                   text_of(entry.point(key))));
    }
    add_exit(wanted, entry.origin(key));
  }

  void add_exit(Position wanted, const Origin& origin) {
    const auto apart = [&](const Exit& it) { return distance(it.door.bounds().centre(), wanted); };
    std::optional<Exit> best;
    for (const OuterWall& wall : walls_for_doors()) {
      const std::optional<Exit> exit = exit_in(wall, wanted);
      if (exit && (!best || apart(*exit) < apart(*best))) best = exit;
    }
    if (!best) {
      throw InputError(
          origin, fmt::format("no outer wall has room for a corridor {:g} m wide. The "
                              "outline is {:g} m long: are its units right?",
                              site_.corridor_width / 1000.0, site_.bounds.long_side() / 1000.0));
    }
    const Rectangle doorway = best->door.bounds();
    for (const Core& core : site_.cores) {
      if (core.rectangle.contact(doorway) == 0) continue;
      throw InputError(origin, fmt::format("the door at {} opens into the core '{}'. Move it, or "
                                           "leave it out and give that core exit = true.",
                                           text_of(site_.axes.in_scenario(doorway.centre())),
                                           excerpt(core.name)));
    }
    site_.exits.push_back(*best);
  }

  const Scenario& scenario_;
  const Settings& settings_;
  Site site_;
  std::array<std::vector<int>, 2> lines_;
};

}  // namespace

BuildingAxes axes_of(const Polygon& outline) {
  const std::vector<Point>& corners = outline.corners;
  // By direction, within an eighth of a turn of the x axis: the walls' sum, and their length.
  std::map<std::int64_t, Point> sums;
  for (std::size_t at = 0; at < corners.size(); ++at) {
    const Point to = corners[(at + 1) % corners.size()];
    Point way{to.x - corners[at].x, to.y - corners[at].y};
    if (way == Point{}) continue;
    if (std::abs(way.y) > std::abs(way.x)) way = {way.y, -way.x};
    if (way.x < 0) way = {-way.x, -way.y};
    Point& sum = sums[std::llround(500 * way.y / way.x)];
    sum = {sum.x + way.x, sum.y + way.y};
  }
  const auto length = [](Point way) { return std::sqrt(way.x * way.x + way.y * way.y); };
  Point way = sums.contains(0) ? sums.at(0) : Point{1e-9, 0};
  for (const auto& [slope, sum] : sums) way = length(sum) > 1.01 * length(way) ? sum : way;
  if (std::abs(way.y) < 1e-5 * way.x) way.y = 0;

  BuildingAxes axes{corners.front(), {way.x / length(way), way.y / length(way)}};
  Point low;
  for (const Point at : corners) {
    const Point off{at.x - axes.origin.x, at.y - axes.origin.y};
    low = {std::min(low.x, off.x * axes.along.x + off.y * axes.along.y),
           std::min(low.y, off.y * axes.along.x - off.x * axes.along.y)};
  }
  const auto rounded = [](double metres) { return std::round(metres * 1e4) / 1e4; };
  axes.origin = {rounded(axes.origin.x + low.x * axes.along.x - low.y * axes.along.y),
                 rounded(axes.origin.y + low.x * axes.along.y + low.y * axes.along.x)};
  return axes;
}

Site read_site(const Scenario& scenario, const std::vector<Polygon>& outline) {
  return SiteReader(scenario).read(outline);
}

}  // namespace biotope::floors
