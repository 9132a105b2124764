#pragma once

#include <QPainter>
#include <span>

#include "render/3d/perspective_camera.hpp"

namespace biotope::viewer {

/// Draws a tool's guides over the picture of a 3D scene. Nothing hides them.
class GuidePainter {
 public:
  GuidePainter(QPainter& painter, const PerspectiveCamera& camera, const Scene3d& scene_3d)
      : painter_(painter), camera_(camera), scene_3d_(scene_3d) {}

  [[nodiscard]] Point3f on_the_ground(float x, float z) const;
  /// On the ground, or on the water over it.
  [[nodiscard]] Point3f on_the_surface(float x, float z) const;
  void line(Point3f from, Point3f to, const QColor& colour);
  void arrow(Point3f from, Point3f to, const QColor& colour);
  /// Outlined, and faintly filled.
  void polygon(std::span<const Point3f> corners, const QColor& colour);
  /// Every block of the thing that this one showed, where they are now.
  void outline(const Block& shown, const QColor& colour);
  /// Beside a pixel.
  void caption(QPointF pixel, const QString& text);

 private:
  /// Empty if any is behind the camera.
  [[nodiscard]] QPolygonF project(std::span<const Point3f> places) const;
  void stroke(const QPolygonF& way, const QColor& colour);

  QPainter& painter_;
  PerspectiveCamera camera_;
  const Scene3d& scene_3d_;
};

}  // namespace biotope::viewer
