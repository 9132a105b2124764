#pragma once

#include <QWidget>

#include "viewer/world_controller.hpp"

namespace biotope::viewer {

/// The picture of the world. It asks for frames that suit its size and the machine's speed, and
/// leaves to subclasses what is in view and how the mouse and keys change that.
class Canvas : public QWidget {
 public:
  [[nodiscard]] const RenderedFrame& frame() const { return frame_; }
  /// Whether there is no newer frame to wait for.
  [[nodiscard]] bool is_up_to_date() const;
  /// For a picture of what is in view, with all of the screen's pixels.
  [[nodiscard]] SceneRequest full_request() const;
  /// All of it but the legend.
  [[nodiscard]] QSizeF picture_size() const {
    return {1.0 * width(), height() - footer_ * width()};
  }

  void set_drawing(bool is_drawing);
  virtual void zoom_by(double factor) = 0;
  virtual void fit() = 0;
  /// Afterwards the left button chooses things and moves the view.
  virtual void clear_tool() = 0;

 protected:
  /// What the button that is held does. A click becomes a turn or a pan once the mouse moves.
  enum class DragMode { none, click, turn, pan, tool };

  explicit Canvas(WorldController& controller);

  /// Call whenever the view has changed.
  virtual void request_frame();
  /// Sets the region or the orbit.
  virtual void set_framing(SceneRequest& request) const = 0;
  [[nodiscard]] virtual bool is_view_moving() const = 0;
  /// Called for each new frame, before `request_frame`.
  virtual void follow_subject(const FramedScene& framed) = 0;
  /// An arrow key drags the picture by that many pixels.
  virtual void move_by_arrow(QPointF pixels, Qt::KeyboardModifiers keys) = 0;
  /// These two are called only once there is a frame.
  virtual void paint_frame(QPainter& painter) const = 0;
  virtual void paint_tool(QPainter& painter) const = 0;
  /// Whether the scene is centred on what the user follows now.
  [[nodiscard]] bool is_following(const FramedScene& framed) const;
  void choose_by_click(const std::optional<ObjectId>& clicked);

  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void leaveEvent(QEvent* event) override;

  WorldController& controller_;
  DragMode drag_mode_ = DragMode::none;
  QPointF pressed_at_;
  std::optional<QPointF> mouse_;
  Follow follow_ = Follow::nothing;
  bool frames_the_followed_ = false;

 private:
  void show_frame(const RenderedFrame& frame);
  void stop_following_if_gone(const FramedScene& framed);
  void adapt_sharpness(const RenderedFrame& frame);
  void paint_notice(QPainter& painter) const;

  RenderedFrame frame_;
  QString cannot_draw_;
  bool is_drawing_ = true;
  double footer_ = 0;     ///< The height of the legend, as a share of the width.
  double sharpness_ = 1;  ///< The share of the screen's pixels, each way, in a moving picture.
};

}  // namespace biotope::viewer
