// The figure of one beast or carcass, seen from above.
#pragma once

#include "herd/view/sheet.hpp"

namespace biotope::herd {

struct BeastFigure {
  Point at{};
  double heading = 0;
  double size = 1;
  Colour coat{};
  bool flocks = false;  ///< It has wings.
  bool hunts = false;   ///< It has fangs, and without wings a lean body and a long tail.
  bool grazes = false;  ///< It has horns, unless it has wings or fangs.
  bool leads = false;   ///< Its outline is white.
  double pace = 0;      ///< Its share of its top speed, by which its wings are spread.
};

/// Of lines alone, so that one figure covers another whole. Parts that would be too small for a
/// pixel of this size are left out.
void draw_figure(const BeastFigure& figure, double pixel, std::vector<Line>& lines);
/// Bones, under as much flesh as `meat` says, from 0 to 1.
void draw_carcass(const BeastFigure& figure, double meat, double pixel, std::vector<Line>& lines);

}  // namespace biotope::herd
