#include "viewer/canvas/viewport_2d.hpp"

#include <algorithm>

#include "core/scene/wrapping_geometry.hpp"

namespace biotope::viewer {
namespace {

constexpr double finest_pixel = 1.0 / 120;

}  // namespace

Viewport::Viewport(const Extent& extent) : extent_(extent) { fit(); }

double Viewport::widest_pixel() const {
  return std::max({extent_.whole.width() / size_.width(), extent_.whole.height() / size_.height(),
                   finest_pixel});
}

double Viewport::allowed(double pixel) const {
  return std::clamp(pixel, finest_pixel, widest_pixel());
}

void Viewport::resize(QSizeF size) {
  if (size.expandedTo({1, 1}) == size_) return;
  const bool showed_all = pixel_ >= widest_pixel();
  size_ = size.expandedTo({1, 1});
  pixel_ = showed_all ? widest_pixel() : allowed(pixel_);
  centre_on(centre_);
}

void Viewport::fit() {
  pixel_ = widest_pixel();
  centre_on(middle_of(extent_.whole));
}

void Viewport::centre_on(Point centre) {
  const Region view{0, 0, size_.width() * pixel_, size_.height() * pixel_};
  centre_ = kept_in_sight(nearest_copy(centre, middle_of(extent_.whole), extent_), view, extent_);
}

void Viewport::zoom_to(double pixel, QPointF anchor) {
  const Point before = to_world(anchor);
  pixel_ = allowed(pixel);
  const Point after = to_world(anchor);
  centre_on({centre_.x + before.x - after.x, centre_.y + before.y - after.y});
}

Region Viewport::region() const {
  const Point low = to_world({0, size_.height()});
  const Point high = to_world({size_.width(), 0});
  return {low.x, low.y, high.x, high.y};
}

Point Viewport::to_world(QPointF at) const {
  return {centre_.x + (at.x() - size_.width() / 2) * pixel_,
          centre_.y - (at.y() - size_.height() / 2) * pixel_};
}

QPointF Viewport::to_screen(Point at) const {
  return {size_.width() / 2 + (at.x - centre_.x) / pixel_,
          size_.height() / 2 - (at.y - centre_.y) / pixel_};
}

}  // namespace biotope::viewer
