#include <fmt/format.h>

#include <ostream>

#include "floor/report/dxf_writer.hpp"
#include "floor/report/report.hpp"

namespace biotope::floors {
namespace {

/// Of a door's direction, which is always along an axis.
double degrees_toward(Point hinge, Point tip) {
  const Point way{tip.x - hinge.x, tip.y - hinge.y};
  return std::abs(way.x) > std::abs(way.y) ? (way.x > 0 ? 0 : 180) : (way.y > 0 ? 90 : 270);
}

}  // namespace

void write_dxf(const FloorPlan& plan, const Outline& outline, std::ostream& out) {
  const auto placed = [&](Point at) { return outline.in_scenario(at); };
  DxfWriter dxf({"OUTER_WALLS", "WALLS", "DOORS", "AREAS"}, placed({}), placed(outline.extent()));
  for (const Wall& it : plan.walls)
    dxf.add_line(it.is_outer ? "OUTER_WALLS" : "WALLS", placed(it.from), placed(it.to));
  for (const Door& it : plan.doors) {
    dxf.add_line("DOORS", placed(it.hinge), placed(it.open));
    dxf.add_arc("DOORS", placed(it.hinge), width_of(it), degrees_toward(it.hinge, it.open),
                degrees_toward(it.hinge, it.shut));
  }
  for (std::size_t number = 1; number < plan.middles.size(); ++number) {
    const Chamber& it = plan.layout.chambers[number];
    dxf.add_text("AREAS", placed(plan.middles[number]), outline.metres / 7, 0,
                 fmt::format("{} {:.2f} m2", name_of(it), square_metres(it, outline)));
  }
  out << std::move(dxf).text();
}

}  // namespace biotope::floors
