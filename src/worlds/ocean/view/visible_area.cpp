#include "ocean/view/visible_area.hpp"

#include <algorithm>

namespace biotope::ocean {

VisibleArea::VisibleArea(const SceneContent& content, const View& view)
    : content_(content),
      shown_(view.region),
      pixel_(static_cast<float>(1 / view.pixels_per_unit())) {
  shown_.bottom += view.footer / view.pixels_per_unit();
  const auto narrow = [](double& low, double& high, double period) {
    const double excess = std::max(high - low - period, 0.0) / 2;
    low += excess;
    high -= excess;
  };
  narrow(shown_.left, shown_.right, content.width);
  if (content.wraps_vertically) {
    narrow(shown_.bottom, shown_.top, content.height);
  } else {
    shown_.bottom = std::max(shown_.bottom, whole(content).bottom);
    shown_.top = std::min(shown_.top, content.height);
  }
}

Region VisibleArea::whole(double width, double height, bool wraps_vertically) {
  return {0, wraps_vertically ? 0 : -height / 96, width, height};
}

double VisibleArea::clearance(Point at) const {
  if (!content_.wraps_vertically) return std::min(content_.rock->distance(at), at.y);
  return content_.rock->distance({at.x, nearest(at.y, content_.height, content_.height)});
}

}  // namespace biotope::ocean
