// Geometry in a world that may wrap.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/world/inspection.hpp"

namespace biotope {

inline Point middle_of(const Region& region) {
  return {(region.left + region.right) / 2, (region.bottom + region.top) / 2};
}

inline Region centred_on(Point centre, const Region& region) {
  return {centre.x - region.width() / 2, centre.y - region.height() / 2,
          centre.x + region.width() / 2, centre.y + region.height() / 2};
}

inline Point nearest_within(Point at, const Region& region) {
  return {std::clamp(at.x, region.left, region.right), std::clamp(at.y, region.bottom, region.top)};
}

/// The copy of `at` that is nearest to `other`.
inline Point nearest_copy(Point at, Point other, const Extent& extent) {
  const auto nearest = [](double place, double to, double period) {
    return period > 0 ? place - period * std::round((place - to) / period) : place;
  };
  return {nearest(at.x, other.x, extent.period.x), nearest(at.y, other.y, extent.period.y)};
}

/// The place nearest to `middle` on which a view of that size may be centred. A view of the whole
/// world has one such place, and a closer one has all that zooming in on any spot leads to.
inline Point kept_in_sight(Point middle, const Region& region, const Extent& extent) {
  const Region& whole = extent.whole;
  const double share =
      std::min({1.0, region.width() / whole.width(), region.height() / whole.height()});
  const auto kept = [share](double place, double low, double high, double period) {
    const double centre = (low + high) / 2;
    const double reach = (1 - share) * (high - low) / 2;
    return period > 0 ? place : std::clamp(place, centre - reach, centre + reach);
  };
  return {kept(middle.x, whole.left, whole.right, extent.period.x),
          kept(middle.y, whole.bottom, whole.top, extent.period.y)};
}

}  // namespace biotope
