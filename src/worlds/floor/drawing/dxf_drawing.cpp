#include <fmt/format.h>

#include <numbers>
#include <ostream>

#include "floor/drawing/drawing.hpp"
#include "floor/report/dxf_writer.hpp"

namespace biotope::floors {
namespace {

double degrees_toward(Point from, Point to) {
  return std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi;
}

void add_scale(Point left, DxfWriter& dxf) {
  constexpr int metres = 5;
  for (int metre = 0; metre < metres; ++metre) {
    const double x = left.x + metre;
    dxf.add_loop("SCALE", {{x, left.y}, {x + 1, left.y}, {x + 1, left.y + 0.1}, {x, left.y + 0.1}});
  }
  dxf.add_text("SCALE", {left.x + metres + 0.6, left.y}, 0.2, 0, fmt::format("{} m", metres));
}

}  // namespace

void write_dxf(const PlanSearch& search, std::ostream& out) {
  const Site& site = search.brief.site;
  const BuildingAxes& axes = site.axes;
  const Drawing drawing = drawing_of(search.brief, search.chosen());
  const auto placed = [&](Point off) {
    return Point{axes.origin.x + off.x, axes.origin.y + off.y};
  };
  const auto [low, high] = drawn_bounds(site);
  DxfWriter dxf({"OUTLINE", "OUTER_WALLS", "WALLS", "ROOMS", "DOORS", "WINDOWS", "AREAS", "SCALE"},
                placed({low.x, low.y - 0.5}), placed(high));
  const auto add_shapes = [&](const char* layer, const std::vector<Shape>& shapes) {
    for (const Shape& shape : shapes) {
      for (const Corners& corners : shape) dxf.add_loop(layer, axes.in_scenario(corners));
    }
  };
  add_shapes("OUTLINE", {site.shape});
  add_shapes("OUTER_WALLS", wall_shapes(site, drawing, true));
  add_shapes("WALLS", wall_shapes(site, drawing, false));
  for (const DrawnWindow& window : drawing.windows) {
    const int middle = outer_wall_thickness / 2;
    add_shapes("WINDOWS", {{behind(window.opening, 0, middle),
                            behind(window.opening, middle, outer_wall_thickness)}});
  }
  for (const DrawnDoor& door : drawing.doors) {
    const Point hinge = axes.in_scenario(door.opening.from);
    const Point open = axes.in_scenario(door.open);
    const double shut = degrees_toward(hinge, axes.in_scenario(door.opening.to));
    const double first = door.opens_to_the_left() ? shut : shut - 90;
    dxf.add_line("DOORS", hinge, open);
    dxf.add_arc("DOORS", hinge, door_width / 1000.0, first, first + 90);
  }
  for (const DrawnSpace& space : drawing.spaces) {
    add_shapes("ROOMS", shapes_of(site, space));
    // Not every reader knows the escape for a raised 2.
    const Lettering it = lettering_of(site, space, true, "m2");
    // CAD gives the height of a capital.
    for (std::size_t line = 0; line < it.lines.size() && it.height > 0; ++line)
      dxf.add_text("AREAS", placed(it.centres[line]), 0.7e-3 * it.height, it.degrees,
                   it.lines[line]);
  }
  add_scale(placed({low.x + 1, low.y - 0.3}), dxf);
  out << std::move(dxf).text();
}

}  // namespace biotope::floors
