#include "render/3d/perspective_camera.hpp"

#include <algorithm>

namespace biotope {

PerspectiveCamera::PerspectiveCamera(const Orbit& orbit, float width, float height)
    : width_(width),
      height_(height),
      focal_length_(orbit.zoom * height / 2 / std::tan(Orbit::half_angle)),
      distance_(orbit.distance),
      right_{std::cos(orbit.azimuth), 0, -std::sin(orbit.azimuth)} {
  const float level = std::cos(orbit.elevation);
  ahead_ = {level * right_.z, -std::sin(orbit.elevation), -level * right_.x};
  up_ = cross(right_, ahead_);
  eye_ = orbit.focus - orbit.distance * ahead_;
}

PerspectiveCamera::PerspectiveCamera(const Orbit& orbit, const View& view)
    : PerspectiveCamera(orbit, static_cast<float>(view.width),
                        static_cast<float>(view.height - view.footer)) {}

float PerspectiveCamera::pixel_at(Point3f at) const {
  return std::max(depth_of(at), nearest()) / focal_length_;
}

std::optional<Point2f> PerspectiveCamera::project(Point3f at) const {
  if (depth_of(at) < nearest()) return std::nullopt;
  const Point3f seen = 1 / pixel_at(at) * (at - eye_);
  return Point2f{width_ / 2 + dot(seen, right_), height_ / 2 - dot(seen, up_)};
}

Ray PerspectiveCamera::ray_through(Point2f pixel) const {
  return {eye_, unit(focal_length_ * ahead_ + (pixel.x - width_ / 2) * right_ +
                     (height_ / 2 - pixel.y) * up_)};
}

bool PerspectiveCamera::may_see(Point3f centre, float radius) const {
  const float reach = (depth_of(centre) + radius) / focal_length_ / 2;
  return reach > 0 && std::abs(dot(centre - eye_, right_)) - radius < reach * width_ &&
         std::abs(dot(centre - eye_, up_)) - radius < reach * height_;
}

bool PerspectiveCamera::is_in_the_way(const Block& block) const {
  return depth_of(block.centre) + length(block.half_size) < 0.35F * distance_;
}

}  // namespace biotope
