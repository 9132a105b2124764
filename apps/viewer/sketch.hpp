#pragma once

#include <QPainter>
#include <span>

#include "render/lens.hpp"

namespace biotope::viewer {

/// Draws a tool's guides over the picture of a diorama. Nothing hides them.
class Sketch {
 public:
  Sketch(QPainter& painter, const Lens& lens, const Diorama& diorama)
      : painter_(painter), lens_(lens), diorama_(diorama) {}

  [[nodiscard]] Place on_the_ground(float x, float z) const;
  /// On the ground, or on the water over it.
  [[nodiscard]] Place on_the_surface(float x, float z) const;
  void line(Place from, Place to, const QColor& colour);
  void arrow(Place from, Place to, const QColor& colour);
  /// Outlined, and faintly filled.
  void polygon(std::span<const Place> corners, const QColor& colour);
  /// Every block of the thing that this one showed, where they are now.
  void outline(const Block& shown, const QColor& colour);
  /// Beside a pixel.
  void caption(QPointF pixel, const QString& text);

 private:
  /// Empty if any is behind the camera.
  [[nodiscard]] QPolygonF project(std::span<const Place> places) const;
  void stroke(const QPolygonF& way, const QColor& colour);

  QPainter& painter_;
  Lens lens_;
  const Diorama& diorama_;
};

}  // namespace biotope::viewer
