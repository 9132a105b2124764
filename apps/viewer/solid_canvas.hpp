#pragma once

#include "render/lens.hpp"
#include "viewer/canvas.hpp"
#include "viewer/rig.hpp"
#include "viewer/solid_hand.hpp"

namespace biotope::viewer {

/// The canvas of a world of three dimensions, with a camera that circles a point.
class SolidCanvas final : public Canvas {
 public:
  explicit SolidCanvas(Desk& desk);

  /// Of the frame, which is what the user points at. Null until there is one.
  [[nodiscard]] const Diorama* diorama() const;
  /// From the frame to this widget's pixels. There must be a diorama.
  [[nodiscard]] Lens lens() const;
  /// Nothing outside the picture.
  [[nodiscard]] std::optional<Aim> aim_at(QPointF pixel) const;

  /// Null: the left button chooses and orbits.
  void set_hand(SolidHand* hand);
  /// Gives up what the tool has half done.
  void cancel();
  void put_down_tool() override { set_hand(nullptr); }
  void zoom_by(double factor) override;
  void fit() override;

 private:
  enum class Grip { none, click, turn, pan, hand };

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

  /// Makes the rig, from where the camera now is. False if there is no picture yet.
  bool take_the_camera();
  void close_in_on_the_followed();
  void move_view(Grip how, QPointF pixels);
  /// A tool that is dragged out of the picture stops at its edge.
  [[nodiscard]] QPointF within_reach(QPointF pixel) const;
  void use_hand(void (SolidHand::*deed)(const Aim&), QPointF pixel);

  std::optional<Rig> rig_;  ///< Nothing while the view keeps to all that lives.
  SolidHand* hand_ = nullptr;
  Grip grip_ = Grip::none;
  QPointF gripped_at_;
  std::vector<Thing> pressed_on_;
  std::optional<QPointF> mouse_;
  Follow follow_ = Follow::nothing;
  bool frames_the_followed_ = false;
};

}  // namespace biotope::viewer
