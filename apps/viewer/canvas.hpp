#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include "viewer/desk.hpp"
#include "viewer/viewpoint.hpp"

namespace biotope::viewer {

/// What the left button does on the canvas, other than to choose a thing or to pan.
class Hand {
 public:
  virtual ~Hand() = default;
  virtual void press(Point at, Qt::KeyboardModifiers keys) = 0;
  virtual void drag(Point at) = 0;
  virtual void release(Point at) = 0;
  /// Over the picture. `mouse` is nothing while it is elsewhere.
  virtual void paint(QPainter& painter, std::optional<Point> mouse) const = 0;
};

/// The picture of the world. It pans and zooms the last frame at once, while the next is drawn.
class Canvas : public QWidget {
 public:
  explicit Canvas(Desk& desk);

  [[nodiscard]] const Viewpoint& viewpoint() const { return viewpoint_; }
  [[nodiscard]] const Frame& frame() const { return frame_; }
  /// Whether there is no newer frame to wait for.
  [[nodiscard]] bool is_up_to_date() const;
  /// For a picture of what is in view, with all of the screen's pixels.
  [[nodiscard]] SceneRequest full_request() const;
  /// Of the things in the frame, which is what the user points at.
  [[nodiscard]] std::optional<Thing> thing_at(Point at) const;
  [[nodiscard]] std::vector<Sighting> things_in_view() const;

  /// Null: the left button chooses and pans.
  void set_hand(Hand* hand);
  void set_drawing(bool is_drawing);
  void zoom_by(double factor);
  void fit();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  enum class Grip { none, click, pan, hand };

  void show_frame(const Frame& frame);
  void keep_up_with_the_followed(const Shot& shot);
  void adapt_sharpness(const Frame& frame);
  void look();
  void pan_by(QPointF pixels);
  void glide_to(double pixel, QPointF anchor);
  void glide();
  void paint_frame(QPainter& painter) const;
  void paint_notice(QPainter& painter) const;
  [[nodiscard]] QPointF middle() const;

  Desk& desk_;
  Viewpoint viewpoint_;
  Frame frame_;
  QString cannot_draw_;
  bool is_drawing_ = true;
  double footer_ = 0;     ///< The height of the legend, as a share of the width.
  double sharpness_ = 1;  ///< The share of the screen's pixels, each way, in a moving picture.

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
