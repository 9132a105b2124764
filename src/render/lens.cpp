#include "render/lens.hpp"

#include <algorithm>

namespace biotope {

Lens::Lens(const Orbit& orbit, float width, float height)
    : width_(width),
      height_(height),
      focal_length_(height / 2 / std::tan(Orbit::half_angle)),
      distance_(orbit.distance),
      right_{std::cos(orbit.azimuth), 0, -std::sin(orbit.azimuth)} {
  const float level = std::cos(orbit.elevation);
  ahead_ = {level * right_.z, -std::sin(orbit.elevation), -level * right_.x};
  up_ = cross(right_, ahead_);
  eye_ = orbit.focus - orbit.distance * ahead_;
}

Lens::Lens(const Orbit& orbit, const View& view)
    : Lens(orbit, static_cast<float>(view.width), static_cast<float>(view.height - view.footer)) {}

float Lens::pixel_at(Place at) const { return std::max(depth_of(at), nearest()) / focal_length_; }

std::optional<Spot> Lens::project(Place at) const {
  if (depth_of(at) < nearest()) return std::nullopt;
  const Place seen = 1 / pixel_at(at) * (at - eye_);
  return Spot{width_ / 2 + dot(seen, right_), height_ / 2 - dot(seen, up_)};
}

Ray Lens::ray_through(Spot pixel) const {
  return {eye_, unit(focal_length_ * ahead_ + (pixel.x - width_ / 2) * right_ +
                     (height_ / 2 - pixel.y) * up_)};
}

bool Lens::may_see(Place centre, float radius) const {
  const float reach = (depth_of(centre) + radius) / focal_length_ / 2;
  return reach > 0 && std::abs(dot(centre - eye_, right_)) - radius < reach * width_ &&
         std::abs(dot(centre - eye_, up_)) - radius < reach * height_;
}

bool Lens::is_in_the_way(const Block& block) const {
  return depth_of(block.centre) + length(block.half_size) < 0.35F * distance_;
}

}  // namespace biotope
