// Geometry in a world that may wrap.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/inspection.hpp"

namespace biotope::viewer {

inline Point middle_of(const Region& region) {
  return {(region.left + region.right) / 2, (region.bottom + region.top) / 2};
}

inline Region centred_on(Point centre, const Region& region) {
  return {centre.x - region.width() / 2, centre.y - region.height() / 2,
          centre.x + region.width() / 2, centre.y + region.height() / 2};
}

/// The copy of `at` that is nearest to `other`.
inline Point nearest_copy(Point at, Point other, const Extent& extent) {
  const auto nearest = [](double place, double to, double period) {
    return period > 0 ? place - period * std::round((place - to) / period) : place;
  };
  return {nearest(at.x, other.x, extent.period.x), nearest(at.y, other.y, extent.period.y)};
}

/// The place nearest to `middle` around which a view of that size shows the most of the world.
inline Point kept_in_sight(Point middle, const Region& region, const Extent& extent) {
  const auto kept = [](double place, double span, double low, double high, double period) {
    if (period > 0) return place;
    return span >= high - low ? (low + high) / 2
                              : std::min(std::max(place, low + span / 2), high - span / 2);
  };
  const Region& whole = extent.whole;
  return {kept(middle.x, region.width(), whole.left, whole.right, extent.period.x),
          kept(middle.y, region.height(), whole.bottom, whole.top, extent.period.y)};
}

}  // namespace biotope::viewer
