#include "ocean/view/stage.hpp"

#include <algorithm>

#include "ocean/rock/sheet.hpp"

namespace biotope::ocean {

Stage::Stage(const Portrait& portrait, const View& view)
    : portrait_(portrait),
      shown_(view.region),
      pixel_(static_cast<float>(1 / view.pixels_per_unit())) {
  shown_.bottom += view.footer / view.pixels_per_unit();
  const auto narrow = [](double& low, double& high, double period) {
    const double excess = std::max(high - low - period, 0.0) / 2;
    low += excess;
    high -= excess;
  };
  narrow(shown_.left, shown_.right, portrait.width);
  if (portrait.wraps_vertically) {
    narrow(shown_.bottom, shown_.top, portrait.height);
  } else {
    shown_.bottom = std::max(shown_.bottom, whole(portrait).bottom);
    shown_.top = std::min(shown_.top, portrait.height);
  }
}

Region Stage::whole(const Portrait& portrait) {
  return {0, portrait.wraps_vertically ? 0 : -portrait.height / 96, portrait.width,
          portrait.height};
}

double Stage::clearance(Point at) const {
  if (!portrait_.wraps_vertically) return std::min(portrait_.rock->distance(at), at.y);
  return portrait_.rock->distance({at.x, nearest(at.y, portrait_.height, portrait_.height)});
}

Point Stage::velocity(Point at) const {
  const Portrait::Flow& flow = portrait_.flow;
  if (flow.velocities.empty()) return {};
  const Point grid{at.x / portrait_.width * flow.columns - 0.5,
                   at.y / portrait_.height * flow.rows - 0.5};
  const auto left = static_cast<int>(std::floor(grid.x));
  const auto below = static_cast<int>(std::floor(grid.y));
  Point sum;
  for (const int j : {below, below + 1}) {
    const std::size_t row =
        portrait_.wraps_vertically ? wrapped(j, flow.rows) : std::clamp(j, 0, flow.rows - 1);
    for (const int i : {left, left + 1}) {
      const Spot node = flow.velocities[row * flow.columns + wrapped(i, flow.columns)];
      const double weight = (1 - std::abs(grid.x - i)) * (1 - std::abs(grid.y - j));
      sum = {sum.x + weight * node.x, sum.y + weight * node.y};
    }
  }
  return sum;
}

}  // namespace biotope::ocean
