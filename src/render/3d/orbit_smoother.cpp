#include "render/3d/orbit_smoother.hpp"

#include <algorithm>

#include "render/3d/geometry.hpp"

namespace biotope {
namespace {

/// Changes of less than this share of the distance are ignored.
constexpr float slack = 0.06F;
// Each is the share of the remaining way that one frame covers.
constexpr float panning = 0.12F;
constexpr float backing_off = 0.12F;
constexpr float closing_in = 0.02F;
constexpr float easing = 0.2F;

}  // namespace

Orbit OrbitSmoother::follow(const Orbit& wanted) {
  if (!aim_) aim_ = held_ = wanted;
  const float ignored = slack * aim_->distance;
  const auto beyond_slack = [&](float gap) { return gap - std::clamp(gap, -ignored, ignored); };

  const Point3f way = wanted.focus - aim_->focus;
  const float lag = beyond_slack(length(way));
  aim_->focus = aim_->focus + panning * lag * unit(way);
  // While it lags, it stands further back, so that its subject stays in the picture.
  const float shortfall =
      beyond_slack(wanted.distance + lag / std::tan(Orbit::half_angle) - aim_->distance);
  aim_->distance += (shortfall > 0 ? backing_off : closing_in) * shortfall;

  held_.focus = held_.focus + easing * (aim_->focus - held_.focus);
  held_.distance += easing * (aim_->distance - held_.distance);
  return held_;
}

}  // namespace biotope
