#pragma once

#include <QWidget>

#include "viewer/desk.hpp"

namespace biotope::viewer {

/// The picture of the world. It asks for frames that suit its size and the machine's speed, and
/// leaves to its heirs what is in view and how the mouse and keys change that.
class Canvas : public QWidget {
 public:
  [[nodiscard]] const Frame& frame() const { return frame_; }
  /// Whether there is no newer frame to wait for.
  [[nodiscard]] bool is_up_to_date() const;
  /// For a picture of what is in view, with all of the screen's pixels.
  [[nodiscard]] SceneRequest full_request() const;
  /// All of it but the legend.
  [[nodiscard]] QSizeF stage() const { return {1.0 * width(), height() - footer_ * width()}; }

  void set_drawing(bool is_drawing);
  virtual void zoom_by(double factor) = 0;
  virtual void fit() = 0;
  /// Then the left button chooses things and moves the view.
  virtual void put_down_tool() = 0;

 protected:
  static constexpr double zoom_for_a_notch = 1.3;
  static constexpr double pixels_for_an_arrow = 60;

  explicit Canvas(Desk& desk);

  /// Call whenever the view has changed.
  virtual void look();
  /// Sets the region or the orbit.
  virtual void aim(SceneRequest& request) const = 0;
  [[nodiscard]] virtual bool is_view_moving() const = 0;
  /// Called for each new frame, before `look`.
  virtual void keep_up_with(const Shot& shot) = 0;
  /// These two are called only once there is a frame.
  virtual void paint_frame(QPainter& painter) const = 0;
  virtual void paint_tool(QPainter& painter) const = 0;
  /// Whether the shot is centred on what the user follows now.
  [[nodiscard]] bool is_following(const Shot& shot) const;
  /// Which way an arrow key drags the picture; null for any other key.
  static QPointF way_of(const QKeyEvent& event);

  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

  Desk& desk_;

 private:
  void show_frame(const Frame& frame);
  void stop_following_the_lost(const Shot& shot);
  void adapt_sharpness(const Frame& frame);
  void paint_notice(QPainter& painter) const;

  Frame frame_;
  QString cannot_draw_;
  bool is_drawing_ = true;
  double footer_ = 0;     ///< The height of the legend, as a share of the width.
  double sharpness_ = 1;  ///< The share of the screen's pixels, each way, in a moving picture.
};

}  // namespace biotope::viewer
