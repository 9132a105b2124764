#pragma once

#include <optional>

#include "core/scene/scene.hpp"
#include "render/3d/geometry.hpp"

namespace biotope {

/// How an orbit's camera maps the world to a picture. Pixels are counted from the top left, and the
/// picture does not include the legend.
class PerspectiveCamera {
 public:
  PerspectiveCamera(const Orbit& orbit, float width, float height);
  /// For what `view` has above its footer.
  PerspectiveCamera(const Orbit& orbit, const View& view);

  [[nodiscard]] Point3f eye() const { return eye_; }
  [[nodiscard]] Point3f right() const { return right_; }
  [[nodiscard]] Point3f up() const { return up_; }
  [[nodiscard]] Point3f ahead() const { return ahead_; }
  [[nodiscard]] float width() const { return width_; }
  [[nodiscard]] float height() const { return height_; }
  /// The pixels that one unit spans at a depth of one unit.
  [[nodiscard]] float focal_length() const { return focal_length_; }
  /// Nothing at less depth than this is drawn.
  [[nodiscard]] float nearest() const { return distance_ / 50; }

  [[nodiscard]] float depth_of(Point3f at) const { return dot(at - eye_, ahead_); }
  /// The size of a pixel there, in the world's units.
  [[nodiscard]] float pixel_at(Point3f at) const;
  /// Nothing for a place behind the camera.
  [[nodiscard]] std::optional<Point2f> project(Point3f at) const;
  [[nodiscard]] Ray ray_through(Point2f pixel) const;
  /// False only if none of that ball is in the picture.
  [[nodiscard]] bool may_see(Point3f centre, float radius) const;
  /// Whether a block is so near the eye that it would fill the picture, and so is left out.
  [[nodiscard]] bool is_in_the_way(const Block& block) const;

 private:
  float width_;
  float height_;
  float focal_length_;
  float distance_;
  Point3f right_;
  Point3f up_;
  Point3f ahead_;
  Point3f eye_;
};

}  // namespace biotope
