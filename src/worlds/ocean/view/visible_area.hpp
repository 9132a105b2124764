#pragma once

#include <cmath>

#include "ocean/view/scene_content.hpp"

namespace biotope::ocean {

/// The part of a sea that a picture shows: at most one width of it, which may span the wrap.
class VisibleArea {
 public:
  VisibleArea(const SceneContent& content, const View& view);

  /// The whole sea, with a little of the bed beneath its floor.
  static Region whole(double width, double height, bool wraps_vertically);
  static Region whole(const SceneContent& content) {
    return whole(content.width, content.height, content.wraps_vertically);
  }

  [[nodiscard]] const Region& shown() const { return shown_; }
  [[nodiscard]] bool is_empty() const { return shown_.height() <= 0; }
  /// The size of a pixel in the sea's units.
  [[nodiscard]] float pixel() const { return pixel_; }

  /// The signed distance to rock or the floor.
  [[nodiscard]] double clearance(Point at) const;
  /// Whether a place is shown, and at least `inset` from every edge.
  [[nodiscard]] bool contains(Point2f at, float inset) const {
    return at.x - inset > shown_.left && at.x + inset < shown_.right &&
           at.y - inset > shown_.bottom && at.y + inset < shown_.top;
  }

  /// Calls `paint(place, is_copy)` wherever something within `reach` of `at` would be seen.
  template <class Paint>
  void for_each_copy(Point2f at, float reach, const Paint& paint) const {
    if (contains(at, reach)) return paint(at, false);
    const int turns_up = content_.wraps_vertically ? 3 : 1;
    const Point home{
        nearest(at.x, shown_.left + shown_.right, content_.width),
        turns_up == 1 ? at.y : nearest(at.y, shown_.bottom + shown_.top, content_.height)};
    bool is_copy = false;
    for (int up = 0; up < turns_up; ++up) {
      const double y = home.y + laps.at(up) * content_.height;
      if (y + reach < shown_.bottom || y - reach > shown_.top) continue;
      for (const int lap : laps) {
        const double x = home.x + lap * content_.width;
        if (x + reach < shown_.left || x - reach > shown_.right) continue;
        paint(Point2f{static_cast<float>(x), static_cast<float>(y)}, is_copy);
        is_copy = true;
      }
    }
  }

 private:
  static constexpr std::array<int, 3> laps = {0, -1, 1};

  static double nearest(double place, double twice_middle, double period) {
    return place - period * std::floor((place - twice_middle / 2) / period + 0.5);
  }

  const SceneContent& content_;
  Region shown_;
  float pixel_;
};

}  // namespace biotope::ocean
