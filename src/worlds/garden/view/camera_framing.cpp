#include <algorithm>
#include <limits>

#include "garden/view/scene.hpp"

namespace biotope::garden {
namespace {

constexpr double least_distance = 3;
/// Bodies that span this share of the ground both ways are shown with all of it.
constexpr double most_of_the_ground = 0.7;
// Shares of the picture. Bodies need room to move and grow, and the ground does not.
constexpr double filled_by_bodies = 0.78;
constexpr double filled_by_the_ground = 0.92;
/// How far down the ground's sides are kept in the picture, as a share of its width.
constexpr double shown_sides = 0.04;

void add_corners(const Bounds& bounds, std::vector<Vec>& corners) {
  const Solid box{Pose(Rotation::getIdentity(), (bounds.low + bounds.high) / 2),
                  (bounds.high - bounds.low) / 2};
  for (int corner = 0; corner < 8; ++corner) corners.push_back(box.corner(corner));
}

/// Where two opposite sides of the view meet, once each is pushed in until it touches a corner.
struct Apex {
  double aside;
  double back;
};

Apex apex_of(const std::vector<Vec>& corners, const Vec& aside, const Vec& back, double slope) {
  double one_side = std::numeric_limits<double>::lowest();
  double other_side = one_side;
  for (const Vec& corner : corners) {
    one_side = std::max(one_side, slope * corner.dot(back) + corner.dot(aside));
    other_side = std::max(other_side, slope * corner.dot(back) - corner.dot(aside));
  }
  return {(one_side - other_side) / 2, (one_side + other_side) / (2 * slope)};
}

/// Low plants are best seen from above, trees from the side, and what swims deep from in the water.
float elevation_for(const GardenState& state, const Bounds& all, bool shows_the_ground) {
  constexpr double from_above = 0.5;
  constexpr double from_aside = 0.22;
  const Vec span = all.high - all.low;
  const double width = std::max({span.x(), span.z(), 0.1});
  const double depth = state.laws.water_level - all.high.y();
  if (!shows_the_ground && depth > 0.5)
    return static_cast<float>(std::min(from_aside, depth / std::max(least_distance, 3 * width)));
  const double tallness = std::clamp(3 * (span.y() / width - 0.2), 0.0, 1.0);
  return static_cast<float>(std::lerp(from_above, from_aside, tallness));
}

}  // namespace

Orbit orbit_around_all(const GardenState& state, double aspect) {
  std::vector<Vec> corners;
  Bounds all;
  for (const GardenBody& body : state.bodies) {
    if (body.form == BodyForm::litter) continue;
    Bounds bounds = body.bounds;
    if (body.form == BodyForm::roof) bounds.low.setY(state.terrain.height_under(body.position));
    add_corners(bounds, corners);
    all.take_in(bounds);
  }
  const double size = state.terrain.size();
  const Vec span = all.high - all.low;
  const bool shows_the_ground =
      corners.empty() || std::min(span.x(), span.z()) > most_of_the_ground * size;
  if (shows_the_ground) {
    const auto [lowest, highest] = std::ranges::minmax(state.terrain.heights());
    const Bounds ground{{-size / 2, lowest - shown_sides * size, -size / 2},
                        {size / 2, highest, size / 2}};
    add_corners(ground, corners);
    all.take_in(ground);
  }

  Orbit orbit;
  orbit.elevation = elevation_for(state, all, shows_the_ground);
  const Vec back =
      toward(orbit.azimuth) * std::cos(orbit.elevation) + up * std::sin(orbit.elevation);
  const Vec right = up.cross(back).normalized();
  const Vec upright = back.cross(right);
  const double slope =
      (shows_the_ground ? filled_by_the_ground : filled_by_bodies) * std::tan(Orbit::half_angle);
  const Apex across = apex_of(corners, right, back, slope * aspect);
  const Apex down = apex_of(corners, upright, back, slope);
  const Vec eye =
      right * across.aside + upright * down.aside + back * std::max(across.back, down.back);
  // The focus lies abreast of the middle, so that a camera that circles it keeps all in view.
  const double distance =
      (eye - (all.low + all.high) / 2).dot(toward(orbit.azimuth)) / std::cos(orbit.elevation);
  orbit.focus = place_at(eye - back * distance);
  orbit.distance = static_cast<float>(std::max(distance, least_distance));
  return orbit;
}

}  // namespace biotope::garden
