#include "ocean/view/stage.hpp"

#include <algorithm>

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

Region Stage::whole(double width, double height, bool wraps_vertically) {
  return {0, wraps_vertically ? 0 : -height / 96, width, height};
}

double Stage::clearance(Point at) const {
  if (!portrait_.wraps_vertically) return std::min(portrait_.rock->distance(at), at.y);
  return portrait_.rock->distance({at.x, nearest(at.y, portrait_.height, portrait_.height)});
}

}  // namespace biotope::ocean
