#pragma once

#include <QPointF>
#include <QRectF>

#include "core/world/inspection.hpp"

namespace biotope::viewer {

/// Which part of a world fills a rectangle of the screen. It never loses sight of the world.
class Viewport {
 public:
  explicit Viewport(const Extent& extent);

  /// One that showed the whole world still does.
  void resize(QSizeF size);
  void fit();
  void centre_on(Point centre);
  /// Keeps the place under `anchor` where it is.
  void zoom_to(double pixel, QPointF anchor);
  [[nodiscard]] double allowed(double pixel) const;

  [[nodiscard]] QSizeF size() const { return size_; }
  [[nodiscard]] Point centre() const { return centre_; }
  /// The size of a pixel in the world's units.
  [[nodiscard]] double pixel() const { return pixel_; }
  [[nodiscard]] Region region() const;
  [[nodiscard]] Point to_world(QPointF at) const;
  [[nodiscard]] QPointF to_screen(Point at) const;

 private:
  [[nodiscard]] double widest_pixel() const;

  Extent extent_;
  QSizeF size_{1, 1};
  Point centre_;
  double pixel_ = 1;
};

}  // namespace biotope::viewer
