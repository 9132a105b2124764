#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "viewer/canvas.hpp"
#include "viewer/kit.hpp"
#include "viewer/viewpoint.hpp"

namespace biotope::viewer {

/// What the left button does on a flat canvas, other than to choose a thing or to pan.
class Hand {
 public:
  virtual ~Hand() = default;
  virtual void press(Point at, Qt::KeyboardModifiers keys) = 0;
  virtual void drag(Point at) = 0;
  virtual void release(Point at) = 0;
  /// Over the picture. `mouse` is nothing while it is elsewhere.
  virtual void paint(QPainter& painter, std::optional<Point> mouse) const = 0;
};

/// The canvas of a flat world. It pans and zooms the last frame at once, while the next is drawn.
class FlatCanvas final : public Canvas {
 public:
  FlatCanvas(Desk& desk, const Kit& kit);

  [[nodiscard]] const Viewpoint& viewpoint() const { return viewpoint_; }
  /// Of the things in the frame, which is what the user points at.
  [[nodiscard]] std::optional<Thing> thing_at(Point at) const;
  [[nodiscard]] std::vector<Sighting> things_in_view() const;

  /// Null: the left button chooses and pans.
  void set_hand(Hand* hand);
  void put_down_tool() override { set_hand(nullptr); }
  void zoom_by(double factor) override;
  void fit() override;

 private:
  enum class Grip { none, click, pan, hand };

  void look() override;
  void aim(SceneRequest& request) const override;
  [[nodiscard]] bool is_view_moving() const override;
  void keep_up_with(const Shot& shot) override;
  void paint_frame(QPainter& painter) const override;
  void paint_tool(QPainter& painter) const override;

  void wheelEvent(QWheelEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void leaveEvent(QEvent* event) override;

  void choose_at(Point at);
  void pan_by(QPointF pixels);
  void glide_to(double pixel, QPointF anchor);
  void glide();
  [[nodiscard]] QPointF middle() const;

  Viewpoint viewpoint_;
  decltype(Kit::thing_at) find_thing_;
  Hand* hand_ = nullptr;
  Grip grip_ = Grip::none;
  QPointF gripped_at_;
  std::optional<QPointF> mouse_;

  QTimer glider_;
  QElapsedTimer glide_clock_;
  double glide_goal_ = 1;
  QPointF glide_anchor_;
  Follow follow_ = Follow::nothing;
  bool frames_the_followed_ = false;
};

}  // namespace biotope::viewer
