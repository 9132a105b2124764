#include "render/3d/orbit_controls.hpp"

#include <algorithm>
#include <numbers>

#include "render/3d/perspective_camera.hpp"
#include "render/3d/ray_picking.hpp"

namespace biotope {
namespace {

constexpr float radians_for_a_pixel = 0.006F;
constexpr float lowest_elevation = 0.02F;
constexpr float highest_elevation = std::numbers::pi_v<float> / 2;
constexpr float least_distance = 0.4F;
constexpr float distance_for_following = 5;
/// In widths of the world.
constexpr float most_distance = 4;

}  // namespace

void OrbitControls::turn_by(Point pixels) {
  orbit_.azimuth =
      std::remainder(orbit_.azimuth - radians_for_a_pixel * static_cast<float>(pixels.x),
                     2 * std::numbers::pi_v<float>);
  orbit_.elevation =
      std::clamp(orbit_.elevation + radians_for_a_pixel * static_cast<float>(pixels.y),
                 lowest_elevation, highest_elevation);
}

void OrbitControls::pan_by(Point share, const Terrain3d& ground) {
  const PerspectiveCamera camera(orbit_, 1, 1);
  const Point3f onward = cross({0, 1, 0}, camera.right());
  // Seen at a slant the ground is foreshortened. Near the level, a full correction would be huge.
  const float slant = std::max(std::sin(orbit_.elevation), 0.3F);
  const Point3f from = orbit_.focus;
  centre_on(from + camera.pixel_at(from) * (static_cast<float>(share.y) / slant * onward -
                                            static_cast<float>(share.x) * camera.right()));
  orbit_.focus.y +=
      ground_height(ground, orbit_.focus.x, orbit_.focus.z) - ground_height(ground, from.x, from.z);
}

void OrbitControls::zoom_by(double factor, Point3f anchor) {
  const float farthest =
      std::max(least_distance, most_distance * static_cast<float>(whole_.width()));
  const float distance =
      std::clamp(orbit_.distance / static_cast<float>(factor), least_distance, farthest);
  centre_on(anchor + distance / orbit_.distance * (orbit_.focus - anchor));
  orbit_.distance = distance;
}

void OrbitControls::come_close() {
  orbit_.distance = std::min(orbit_.distance, distance_for_following);
}

void OrbitControls::centre_on(Point3f focus) {
  orbit_.focus = {static_cast<float>(std::clamp<double>(focus.x, whole_.left, whole_.right)),
                  focus.y,
                  static_cast<float>(std::clamp<double>(focus.z, whole_.bottom, whole_.top))};
}

void OrbitControls::stay_above(const Terrain3d& ground) {
  while (orbit_.elevation < highest_elevation) {
    const PerspectiveCamera camera(orbit_, 1, 1);
    const Point3f eye = camera.eye();
    if (eye.y > ground_height(ground, eye.x, eye.z) + 2 * camera.nearest()) return;
    orbit_.elevation = std::min(orbit_.elevation + radians_for_a_pixel, highest_elevation);
  }
}

}  // namespace biotope
