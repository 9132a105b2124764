#pragma once

#include "render/3d/orbit_controls.hpp"
#include "render/3d/perspective_camera.hpp"
#include "viewer/canvas/canvas.hpp"
#include "viewer/tools/mouse_handler_3d.hpp"

namespace biotope::viewer {

/// The canvas of a world of three dimensions, with a camera that circles a point.
class Canvas3d final : public Canvas {
 public:
  explicit Canvas3d(WorldController& controller);

  /// Of the frame, which is what the user points at. Null until there is one.
  [[nodiscard]] const Scene3d* scene_3d() const;
  /// From the frame to this widget's pixels. There must be a 3D scene.
  [[nodiscard]] PerspectiveCamera camera() const;
  /// Nothing outside the picture.
  [[nodiscard]] std::optional<PointerTarget> pointer_at(QPointF pixel) const;

  /// Null: the left button chooses and orbits.
  void set_handler(MouseHandler3d* handler);
  /// Gives up what the tool has half done.
  void cancel();
  void clear_tool() override { set_handler(nullptr); }
  void zoom_by(double factor) override;
  void fit() override;

 private:
  void set_framing(SceneRequest& request) const override;
  [[nodiscard]] bool is_view_moving() const override;
  void follow_subject(const FramedScene& framed) override;
  void move_by_arrow(QPointF pixels, Qt::KeyboardModifiers keys) override;
  void paint_frame(QPainter& painter) const override;
  void paint_tool(QPainter& painter) const override;

  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;

  /// Gives the user the camera, from where it is. False if there is no picture yet.
  bool make_orbit_controls();
  void zoom_in_on_the_followed();
  void move_view(DragMode how, QPointF pixels);
  /// A tool that is dragged out of the picture stops at its edge.
  [[nodiscard]] QPointF clamped_to_picture(QPointF pixel) const;
  void call_handler(void (MouseHandler3d::*callback)(const PointerTarget&), QPointF pixel);

  std::optional<OrbitControls> controls_;  ///< Nothing while the view keeps to all that lives.
  MouseHandler3d* handler_ = nullptr;
  std::optional<ObjectId> pressed_on_;
};

}  // namespace biotope::viewer
