#pragma once

#include <optional>

#include "core/scene.hpp"
#include "render/space.hpp"

namespace biotope {

/// How an orbit's camera maps the world to a picture. Pixels are counted from the top left, and the
/// picture does not include the legend.
class Lens {
 public:
  Lens(const Orbit& orbit, float width, float height);
  /// For what `view` has above its footer.
  Lens(const Orbit& orbit, const View& view);

  [[nodiscard]] Place eye() const { return eye_; }
  [[nodiscard]] Place right() const { return right_; }
  [[nodiscard]] Place up() const { return up_; }
  [[nodiscard]] Place ahead() const { return ahead_; }
  [[nodiscard]] float width() const { return width_; }
  [[nodiscard]] float height() const { return height_; }
  /// The pixels that one unit spans at a depth of one unit.
  [[nodiscard]] float focal_length() const { return focal_length_; }
  /// Nothing at less depth than this is drawn.
  [[nodiscard]] float nearest() const { return distance_ / 50; }

  [[nodiscard]] float depth_of(Place at) const { return dot(at - eye_, ahead_); }
  /// The size of a pixel there, in the world's units.
  [[nodiscard]] float pixel_at(Place at) const;
  /// Nothing for a place behind the camera.
  [[nodiscard]] std::optional<Spot> project(Place at) const;
  [[nodiscard]] Ray ray_through(Spot pixel) const;
  /// False only if none of that ball is in the picture.
  [[nodiscard]] bool may_see(Place centre, float radius) const;
  /// Whether a block is so near the eye that it is left out, lest it fill the picture.
  [[nodiscard]] bool is_in_the_way(const Block& block) const;

 private:
  float width_;
  float height_;
  float focal_length_;
  float distance_;
  Place right_;
  Place up_;
  Place ahead_;
  Place eye_;
};

}  // namespace biotope
