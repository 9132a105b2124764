// How the 3D canvas answers the mouse and keys.
#include <QApplication>
#include <QMouseEvent>

#include "viewer/canvas/canvas_3d.hpp"

namespace biotope::viewer {

void Canvas3d::set_handler(MouseHandler3d* handler) {
  cancel();
  handler_ = handler;
  setCursor(handler != nullptr ? Qt::CrossCursor : Qt::ArrowCursor);
}

void Canvas3d::cancel() {
  if (handler_ != nullptr) handler_->cancel();
  drag_mode_ = DragMode::none;
  request_frame();
}

void Canvas3d::call_handler(void (MouseHandler3d::*callback)(const PointerTarget&), QPointF pixel) {
  const std::optional<PointerTarget> pointer = pointer_at(pixel);
  if (!pointer) return handler_->cancel();
  try {
    (handler_->*callback)(*pointer);
  } catch (const InputError& fault) {
    Q_EMIT controller_.report_refusal(fault.what());
  }
}

void Canvas3d::zoom_by(double factor) {
  if (!make_orbit_controls()) return;
  frames_the_followed_ = false;
  Point3f anchor = controls_->orbit().focus;
  const bool is_free = factor > 1 && controller_.view_state().follow == Follow::nothing;
  // Even with no mouse it closes in on what is seen, since the focus may lie under the ground.
  const QPointF pixel = mouse_.value_or(QRectF({}, picture_size()).center());
  if (const std::optional<PointerTarget> pointer = is_free ? pointer_at(pixel) : std::nullopt)
    anchor = pointer->hit ? pointer->hit->at : pointer->ground.value_or(anchor);
  controls_->zoom_by(factor, anchor);
  controls_->stay_above(scene_3d()->ground);
  request_frame();
}

void Canvas3d::move_view(DragMode how, QPointF pixels) {
  if (!make_orbit_controls()) return;
  if (how == DragMode::turn) {
    controls_->turn_by({pixels.x(), pixels.y()});
  } else {
    if (controller_.view_state().follow != Follow::nothing) controller_.follow(Follow::nothing);
    const QPointF share = pixels / picture_size().height();
    controls_->pan_by({share.x(), share.y()}, scene_3d()->ground);
  }
  controls_->stay_above(scene_3d()->ground);
  request_frame();
}

void Canvas3d::mousePressEvent(QMouseEvent* event) {
  if (drag_mode_ == DragMode::tool) return;
  mouse_ = pressed_at_ = event->position();
  if (event->modifiers().testFlag(Qt::ControlModifier)) {
    drag_mode_ = DragMode::turn;
  } else if (event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::ShiftModifier)) {
    drag_mode_ = DragMode::pan;
  } else if (handler_ == nullptr) {
    drag_mode_ = DragMode::click;
    // Now rather than at the release, by when a walker has moved on.
    const std::optional<PointerTarget> pointer = pointer_at(pressed_at_);
    pressed_on_ = pointer && pointer->hit ? std::optional(pointer->object) : std::nullopt;
  } else {
    drag_mode_ = DragMode::tool;
    call_handler(&MouseHandler3d::press, pressed_at_);
  }
  update();
}

void Canvas3d::mouseMoveEvent(QMouseEvent* event) {
  mouse_ = event->position();
  if (drag_mode_ == DragMode::click &&
      (*mouse_ - pressed_at_).manhattanLength() >= QApplication::startDragDistance()) {
    drag_mode_ = DragMode::turn;
  }
  if (is_view_moving()) move_view(drag_mode_, *mouse_ - std::exchange(pressed_at_, *mouse_));
  if (handler_ != nullptr) update();
}

void Canvas3d::mouseReleaseEvent(QMouseEvent* event) {
  if (drag_mode_ == DragMode::tool && event->button() != Qt::LeftButton) return;
  const QPointF pixel = clamped_to_picture(event->position());
  const DragMode drag_mode = std::exchange(drag_mode_, DragMode::none);
  if (drag_mode == DragMode::tool) call_handler(&MouseHandler3d::release, pixel);
  if (drag_mode == DragMode::click) choose_by_click(pressed_on_);
  request_frame();
}

void Canvas3d::mouseDoubleClickEvent(QMouseEvent* event) {
  // A window sends no press for the second click, and a tool must not act twice on one spot.
  if (event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier) {
    mousePressEvent(event);
  } else if (handler_ == nullptr) {
    controller_.follow(Follow::chosen);
  }
}

void Canvas3d::move_by_arrow(QPointF pixels, Qt::KeyboardModifiers keys) {
  if (keys.testFlag(Qt::ShiftModifier)) return move_view(DragMode::pan, pixels);
  move_view(DragMode::turn, pixels / 3);
}

}  // namespace biotope::viewer
