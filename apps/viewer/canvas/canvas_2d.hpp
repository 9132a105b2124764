#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "viewer/canvas/canvas.hpp"
#include "viewer/canvas/viewport_2d.hpp"
#include "viewer/worlds/world_ui.hpp"

namespace biotope::viewer {

/// What the left button does on the 2D canvas, other than to choose a thing or to pan.
class MouseHandler2d {
 public:
  virtual ~MouseHandler2d() = default;
  virtual void press(Point at, Qt::KeyboardModifiers keys) = 0;
  virtual void drag(Point at) = 0;
  virtual void release(Point at) = 0;
  /// Over the picture. `mouse` is nothing while it is elsewhere.
  virtual void paint(QPainter& painter, std::optional<Point> mouse) const = 0;
};

/// The canvas of a flat world. It pans and zooms the last frame at once, while the next is drawn.
class Canvas2d final : public Canvas {
 public:
  explicit Canvas2d(WorldController& controller);

  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  /// Of the things in the frame, which is what the user points at.
  [[nodiscard]] std::optional<ObjectId> object_at(Point at) const;
  [[nodiscard]] std::vector<ObjectLocation> objects_in_view() const;

  /// Null: the left button chooses and pans.
  void set_handler(MouseHandler2d* handler);
  void clear_tool() override { set_handler(nullptr); }
  void zoom_by(double factor) override;
  void fit() override;

 private:
  void request_frame() override;
  void set_framing(SceneRequest& request) const override;
  [[nodiscard]] bool is_view_moving() const override;
  void follow_subject(const FramedScene& framed) override;
  void move_by_arrow(QPointF pixels, Qt::KeyboardModifiers /*keys*/) override { pan_by(pixels); }
  void paint_frame(QPainter& painter) const override;
  void paint_tool(QPainter& painter) const override;

  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;

  void choose_at(Point at);
  void pan_by(QPointF pixels);
  void start_zoom(double pixel, QPointF anchor);
  void animate_zoom();
  [[nodiscard]] QPointF middle() const;

  Viewport viewport_;
  MouseHandler2d* handler_ = nullptr;

  QTimer zoom_timer_;
  QElapsedTimer zoom_clock_;
  double zoom_goal_ = 1;
  QPointF zoom_anchor_;
};

}  // namespace biotope::viewer
