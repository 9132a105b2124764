// A plan for a brief as an architect draws it, for the picture and for every export.
#pragma once

#include <iosfwd>

#include "core/scene/colour.hpp"
#include "core/world/data_table.hpp"
#include "floor/state/plan_search.hpp"

namespace biotope::floors {

/// Inner walls stand on the lines between spaces. The outer wall stands outside the outline.
inline constexpr int inner_wall_thickness = 100;
inline constexpr int outer_wall_thickness = 300;

enum class Use : std::uint8_t { room, corridor, core, spare };

struct DrawnSpace {
  std::string label;  ///< As in "Bedroom 2".
  std::string name;   ///< That of its kind.
  Use use = Use::room;
  int space = circulation;  ///< Unless it is a core.
  std::vector<Rectangle> pieces{};
  double area = 0;
  Rectangle label_box{};
  Colour colour{};
};

/// The leaf turns about the start of its opening.
struct DrawnDoor {
  [[nodiscard]] bool opens_to_the_left() const {
    return opening.inward(0) * (open[0] - opening.from[0]) +
               opening.inward(1) * (open[1] - opening.from[1]) >
           0;
  }

  /// Places among the spaces. Outside is nothing.
  std::optional<std::size_t> from;
  std::size_t into = 0;
  OuterWall opening;
  Position open{};  ///< Where the leaf's edge is when it stands open.
};

struct DrawnWindow {
  std::size_t space = 0;
  OuterWall opening;
};

struct Drawing {
  std::vector<DrawnSpace> spaces;  ///< The corridor comes first.
  std::vector<Rectangle> inner_walls;
  std::vector<DrawnDoor> doors;
  std::vector<DrawnWindow> windows;
};

Drawing drawing_of(const Brief& brief, const GrownPlan& plan);

/// The part of the outer wall behind a stretch of its inner face, between two depths.
Corners behind(const OuterWall& face, int near, int far);
/// The corners of a line that runs that deep inside the outer wall.
Corners outside_of(const Corners& ring, int depth);
/// Cut to the true outline.
std::vector<Shape> shapes_of(const Site& site, const DrawnSpace& space);
/// With their thickness, and open at doors and windows.
std::vector<Shape> wall_shapes(const Site& site, const Drawing& drawing, bool are_outer);

/// How a space is labelled. Its height is that of the letters, in millimetres.
struct Lettering {
  std::array<std::string, 2> lines;
  std::array<Point, 2> centres;  ///< As `BuildingAxes::offset_of`.
  double height = 0;             ///< 0 if there is no room for it.
  double degrees = 0;
};
Lettering lettering_of(const Site& site, const DrawnSpace& space, bool may_turn,
                       std::string_view unit = "m²");
/// Of the outline with its wall, as `BuildingAxes::offset_of`.
std::array<Point, 2> drawn_bounds(const Site& site);
/// How many plans of a sheet stand side by side.
std::size_t sheet_columns(const Site& site, std::size_t plans);
/// Its scores in two lines.
std::array<std::string, 2> caption_of(const GrownPlan& plan, std::size_t place);

// svg_drawing.cpp
/// At 1 to 100. One plan is the chosen one, and otherwise it is the whole sheet.
void write_svg(const PlanSearch& search, bool is_one_plan, std::ostream& out);

// dxf_drawing.cpp
void write_dxf(const PlanSearch& search, std::ostream& out);

// schedules.cpp
DataTable room_schedule(const PlanSearch& search);
DataTable sheet_scores(const std::vector<GrownPlan>& sheet);
void write_json(const PlanSearch& search, std::ostream& out);

}  // namespace biotope::floors
