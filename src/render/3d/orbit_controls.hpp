#pragma once

#include "core/world/inspection.hpp"

namespace biotope {

/// Moves an orbiting camera as the mouse and keys ask. It never loses sight of the world.
class OrbitControls {
 public:
  OrbitControls(const Orbit& orbit, const Extent& extent) : orbit_(orbit), whole_(extent.whole) {}

  [[nodiscard]] const Orbit& orbit() const { return orbit_; }
  /// As if the world were dragged round by that many pixels.
  void turn_by(Point pixels);
  /// As if the ground were dragged by that share of the picture's height. The focus rises and falls
  /// with it.
  void pan_by(Point share, const Terrain3d& ground);
  /// Keeps `anchor` where it is in the picture.
  void zoom_by(double factor, Point3f anchor);
  /// Near enough to follow one creature.
  void come_close();
  void centre_on(Point3f focus);
  /// Raises the eye until it is out of the ground.
  void stay_above(const Terrain3d& ground);

 private:
  Orbit orbit_;
  Region whole_;
};

}  // namespace biotope
