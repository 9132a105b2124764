#include "floor/outline/outline.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/scenario/png_mask.hpp"
#include "core/state/saved_columns.hpp"
#include "floor/outline/dxf_import.hpp"
#include "floor/parameters.hpp"
#include "floor/site/shapes.hpp"

namespace biotope::floors {
namespace {

constexpr int longest_side = 250;

/// An outline as it was written, before it is cut into cells. It is measured from its own lower
/// left corner, so that it gives the same cells wherever it lies.
struct OutlineShape {
  Origin origin;
  Point size;
  std::function<bool(Point)> holds;
  Point corner{};  ///< As the scenario counts.
};

Point lower_left_corner(const Scenario& scenario) {
  const std::vector<Settings>& corners = scenario.lists.at("corners");
  if (scenario.settings.has("outline.map") || corners.empty()) return {};
  Point low = corners[0].point("at");
  for (const Settings& entry : corners)
    low = {std::min(low.x, entry.point("at").x), std::min(low.y, entry.point("at").y)};
  return low;
}

/// To the nearest 2^-20 m, about a micrometre, which is coarser than any allowed coordinate's
/// rounding.
Point measured_from(Point corner, Point at) {
  const auto rounded = [](double metres) { return std::round(metres * 0x1p20) * 0x1p-20; };
  return {rounded(at.x - corner.x), rounded(at.y - corner.y)};
}

OutlineShape rectangle(const Settings& settings) {
  return {settings.origin("outline.width"),
          {settings.number("outline.width"), settings.number("outline.height")},
          [](Point) { return true; }};
}

OutlineShape polygon(const std::vector<Settings>& entries, Point low) {
  OutlineShape shape{entries[0].origin("at"), {}, {}, low};
  if (entries.size() < 3) throw InputError(shape.origin, "an outline needs at least 3 corners.");
  Polygon sides;
  for (const Settings& entry : entries) {
    const Point at = sides.corners.emplace_back(measured_from(low, entry.point("at")));
    shape.size = {std::max(shape.size.x, at.x), std::max(shape.size.y, at.y)};
  }
  if (const std::optional<Polygon::Sides> crossing = sides.crossing()) {
    const auto corner = [&](std::size_t index) {
      const Point at = entries[index % entries.size()].point("at");
      return fmt::format("corner {} at [{}, {}]", index % entries.size() + 1, at.x, at.y);
    };
    throw InputError(
        entries[crossing->first].origin("at"),
        fmt::format("the outline crosses itself: the side from {} to {} crosses the side from {} "
                    "to {}. List the corners in order around the outline.",
                    corner(crossing->first), corner(crossing->first + 1), corner(crossing->second),
                    corner(crossing->second + 1)));
  }
  shape.holds = [sides](Point at) { return sides.winding(at) != 0; };
  return shape;
}

OutlineShape drawing(const Attachment& file, double width) {
  PngMask picture = read_png_mask(file, "outline.map");
  const double pixel = width / picture.width;
  const Point size{width, pixel * picture.height};
  return {{file.origin}, size, [pixel, mask = std::move(picture)](Point at) {
            const std::size_t across = mask.width;
            const std::size_t down = mask.height;
            const auto column = std::min(across - 1, static_cast<std::size_t>(at.x / pixel));
            const auto row = std::min(down - 1, static_cast<std::size_t>(at.y / pixel));
            return mask.ink[(down - 1 - row) * across + column] >= PngMask::least_ink;
          }};
}

std::vector<Polygon> polygons_in_dxf(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  return floors::polygons_in_dxf(scenario.files.at(settings.text("outline.dxf")),
                                 settings.text("outline.units"), settings.text("outline.layer"));
}

OutlineShape cad_drawing(const Scenario& scenario) {
  std::vector<Polygon> polygons = polygons_in_dxf(scenario);
  OutlineShape shape{scenario.settings.origin("outline.dxf"), {}, {}, polygons[0].corners[0]};
  for (const Point at : polygons[0].corners)
    shape.corner = {std::min(shape.corner.x, at.x), std::min(shape.corner.y, at.y)};
  for (Polygon& polygon : polygons) {
    for (Point& at : polygon.corners) {
      at = measured_from(shape.corner, at);
      shape.size = {std::max(shape.size.x, at.x), std::max(shape.size.y, at.y)};
    }
  }
  shape.holds = [polygons](Point at) {
    return std::ranges::count_if(polygons,
                                 [&](const Polygon& it) { return it.winding(at) != 0; }) == 1;
  };
  return shape;
}

OutlineShape shape_of(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  if (settings.has("outline.dxf")) return cad_drawing(scenario);
  const std::vector<Settings>& corners = scenario.lists.at("corners");
  if (settings.has("outline.map"))
    return drawing(scenario.files.at(settings.text("outline.map")),
                   settings.number("outline.width"));
  return corners.empty() ? rectangle(settings) : polygon(corners, lower_left_corner(scenario));
}

Outline cut_into_cells(const OutlineShape& shape, double metres) {
  const double across = std::round(shape.size.x / metres);
  const double up = std::round(shape.size.y / metres);
  if (std::max(across, up) > longest_side) {
    throw InputError(shape.origin,
                     fmt::format("the outline is too large: {} by {} cells, where a side "
                                 "may have {}. Raise outline.cell.",
                                 across, up, longest_side));
  }
  Outline outline;
  outline.columns = static_cast<int>(across) + 2;
  outline.rows = static_cast<int>(up) + 2;
  outline.metres = metres;
  outline.is_floor.resize(outline.columns * outline.rows);
  for (int row = 1; row < outline.rows - 1; ++row) {
    for (int at = row * outline.columns + 1; at < (row + 1) * outline.columns - 1; ++at) {
      outline.is_floor[at] = shape.holds(outline.centre_of(at));
      if (outline.is_floor[at]) outline.cells.push_back({at});
    }
  }
  if (outline.cells.empty()) {
    throw InputError(shape.origin,
                     fmt::format("the outline is empty: no cell of {} m has its centre "
                                 "inside it. In a picture, the floor is what is dark.",
                                 metres));
  }
  if (outline.cells.size() > most_cells) {
    throw InputError(shape.origin,
                     fmt::format("the outline is too large: {} cells, where {} is the "
                                 "most. Raise outline.cell.",
                                 outline.cells.size(), most_cells));
  }
  return outline;
}

/// Walks outward from the one place in `queue`, over places that are floor or not as it is. Returns
/// whence each was reached, or -1.
std::vector<int> spread_from(const Outline& outline, std::vector<int>& queue) {
  std::vector<int> reached_from(outline.size(), -1);
  const int first = queue.front();
  reached_from[first] = first;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const int step : outline.steps()) {
      const int to = queue[next] + step;
      if (to < 0 || to >= std::ssize(reached_from) || reached_from[to] >= 0 ||
          outline.is_floor[to] != outline.is_floor[first])
        continue;
      reached_from[to] = queue[next];
      queue.push_back(to);
    }
  }
  return reached_from;
}

/// Cutting a sharp tip into cells leaves loose strips, one cell thin. They are no part of the
/// floor, unless there is nothing thicker.
void drop_loose_strips(Outline& outline) {
  const std::vector<std::uint8_t>& is_floor = outline.is_floor;
  std::vector<std::uint8_t> is_kept(outline.size());
  for (const Outline::FloorCell& cell : outline.cells) {
    const int above = cell.at + outline.columns;
    if (is_kept[cell.at] || !is_floor[cell.at + 1] || !is_floor[above] || !is_floor[above + 1])
      continue;
    std::vector<int> piece = {cell.at};
    spread_from(outline, piece);
    for (const int at : piece) is_kept[at] = 1;
  }
  if (std::ranges::count(is_kept, 1) == 0) return;
  std::erase_if(outline.cells, [&](const Outline::FloorCell& cell) { return !is_kept[cell.at]; });
  outline.is_floor = std::move(is_kept);
}

void place_the_entrance(Outline& outline, Point wanted) {
  // A pillar or a closed courtyard is no way in.
  std::vector<int> outside = {0};
  const std::vector<int> toward_outside = spread_from(outline, outside);
  double least = 1e300;
  for (const Outline::FloorCell& cell : outline.cells) {
    for (const int step : outline.steps()) {
      const Point one = outline.centre_of(cell.at);
      const Point other = outline.centre_of(cell.at + step);
      const Point off{(one.x + other.x) / 2 - wanted.x, (one.y + other.y) / 2 - wanted.y};
      const double square = off.x * off.x + off.y * off.y;
      if (toward_outside[cell.at + step] < 0 || square >= least) continue;
      least = square;
      outline.hall = cell.at;
      outline.entrance = cell.at + step;
    }
  }
}

void measure_wings(Outline& outline) {
  const auto run_through = [&](int at, int step) {
    int run = 0;
    for (int ahead = at; outline.is_floor[ahead]; ahead += step) ++run;
    for (int behind = at; outline.is_floor[behind]; behind -= step) ++run;
    return run;
  };
  // Diagonal neighbours count, so that the middle line of an L turns its corner unbroken.
  std::vector<int> depth(outline.is_floor.begin(), outline.is_floor.end());
  int deepest = 0;
  for (bool has_grown = true; has_grown;) {
    ++deepest;
    has_grown = false;
    for (const Outline::FloorCell& cell : outline.cells) {
      int least = deepest;
      for (const int row : {-outline.columns, 0, outline.columns}) {
        for (const int column : {-1, 0, 1}) least = std::min(least, depth[cell.at + row + column]);
      }
      if (least < deepest) continue;
      depth[cell.at] = deepest + 1;
      has_grown = true;
    }
  }
  for (Outline::FloorCell& cell : outline.cells) {
    cell.depth =
        static_cast<float>(depth[cell.at] - 1) / static_cast<float>(std::max(1, deepest - 1));
    if (run_through(cell.at, outline.columns) > run_through(cell.at, 1))
      cell.along = outline.columns;
  }
}

std::vector<Polygon> traced(const Outline& outline) {
  std::vector<Shape> cells;
  for (const Outline::FloorCell& cell : outline.cells) {
    const auto [row, column] = std::div(cell.at, outline.columns);
    cells.push_back(floors::shape_of(Rectangle{{column - 1, row - 1}, {column, row}}));
  }
  const std::vector<Shape> shapes = combined(cells, {});
  std::vector<Polygon> polygons;
  for (const Corners& corners : shapes.front()) {
    Polygon& polygon = polygons.emplace_back();
    for (const Position at : corners)
      polygon.corners.push_back({at[0] * outline.metres, at[1] * outline.metres});
  }
  return polygons;
}

/// Works out what follows from the cells and the entrance.
void complete(Outline& outline, const Origin& origin) {
  outline.from_the_hall = {outline.hall};
  outline.toward_the_hall = spread_from(outline, outline.from_the_hall);
  for (const Outline::FloorCell& cell : outline.cells) {
    if (outline.toward_the_hall[cell.at] >= 0) continue;
    const Point at = outline.in_scenario(outline.centre_of(cell.at));
    throw InputError(origin, fmt::format("the outline is disconnected: the floor at [{:.12g}, "
                                         "{:.12g}] cannot be reached from the entrance.",
                                         at.x, at.y));
  }
  measure_wings(outline);
}

}  // namespace

int Outline::place_of(Point at) const {
  const double column = std::floor(at.x / metres) + 1;
  const double row = std::floor(at.y / metres) + 1;
  const bool is_on_the_grid = column >= 0 && column < columns && row >= 0 && row < rows;
  return is_on_the_grid ? static_cast<int>(row * columns + column) : 0;
}

Outline read_outline(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  const OutlineShape shape = shape_of(scenario);
  Outline outline = cut_into_cells(shape, settings.number("outline.cell"));
  outline.origin = shape.corner;
  outline.is_from_a_dxf = settings.has("outline.dxf");
  drop_loose_strips(outline);
  place_the_entrance(outline,
                     settings.has("outline.entrance")
                         ? measured_from(outline.origin, settings.point("outline.entrance"))
                         : Point{0, outline.extent().y / 2});
  complete(outline, shape.origin);
  return outline;
}

std::vector<Polygon> read_polygons(const Scenario& scenario) {
  const Settings& settings = scenario.settings;
  if (settings.has("outline.dxf")) return polygons_in_dxf(scenario);
  if (settings.has("outline.map")) return traced(read_outline(scenario));
  const Point size = shape_of(scenario).size;
  if (std::min(size.x, size.y) < 1)
    throw InputError(shape_of(scenario).origin, "the outline is less than a metre wide.");
  if (scenario.lists.at("corners").empty()) return {{{{}, {size.x, 0}, size, {0, size.y}}}};
  Polygon polygon;
  for (const Settings& entry : scenario.lists.at("corners"))
    polygon.corners.push_back(entry.point("at"));
  return {polygon};
}

void save_outline(const Outline& outline, StateWriter& writer) {
  writer.put("outline.floor", outline.is_floor);
  writer.put("outline.shape", std::vector{outline.columns, outline.entrance, outline.hall});
  if (outline.is_from_a_dxf)
    writer.put("outline.origin", std::vector{outline.origin.x, outline.origin.y});
}

Outline load_outline(const Scenario& scenario, const StateReader& reader) {
  const auto require = [](bool is_so) {
    if (!is_so) throw InputError("the columns of the outline describe no floor");
  };
  Outline outline;
  outline.metres = scenario.settings.number("outline.cell");
  outline.origin = lower_left_corner(scenario);
  outline.is_from_a_dxf = scenario.settings.has("outline.dxf");
  if (outline.is_from_a_dxf) {
    const auto origin = checked<double>(reader, "outline.origin", 2, -furthest, furthest);
    outline.origin = {origin[0], origin[1]};
  }
  outline.is_floor = reader.get<std::uint8_t>("outline.floor");
  const std::vector<int> shape = reader.get<int>("outline.shape", 3);
  const int columns = outline.columns = shape[0];
  require(columns > 2 && columns <= longest_side + 2 && outline.size() % columns == 0 &&
          outline.size() / columns <= longest_side + 2);
  const auto size = static_cast<int>(outline.size());
  outline.rows = size / columns;
  for (int at = 0; at < size; ++at) {
    const bool is_inside =
        at > columns && at < size - columns && at % columns != 0 && (at + 1) % columns != 0;
    require(outline.is_floor[at] <= int{is_inside});
    if (outline.is_floor[at]) outline.cells.push_back({at});
  }
  outline.entrance = shape[1];
  outline.hall = shape[2];
  require(outline.cells.size() <= most_cells &&
          std::ranges::count(outline.cells, outline.hall, &Outline::FloorCell::at) == 1 &&
          outline.entrance >= 0 &&
          std::ranges::count(outline.steps(), outline.entrance - outline.hall) == 1 &&
          !outline.is_floor[outline.entrance]);
  complete(outline, {"outline.floor"});
  return outline;
}

}  // namespace biotope::floors
