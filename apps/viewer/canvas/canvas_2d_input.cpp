// How the 2D canvas answers the mouse and keys.
#include <QApplication>
#include <QMouseEvent>
#include <cmath>

#include "viewer/canvas/canvas_2d.hpp"

namespace biotope::viewer {
namespace {

/// The time in which a zoom covers two thirds of the way that is left.
constexpr double zoom_milliseconds = 70;

}  // namespace

void Canvas2d::start_zoom(double pixel, QPointF anchor) {
  zoom_goal_ = viewport_.allowed(pixel);
  zoom_anchor_ = controller_.view_state().follow == Follow::nothing ? anchor : middle();
  if (zoom_timer_.isActive()) return;
  zoom_clock_.start();
  zoom_timer_.start();
}

void Canvas2d::animate_zoom() {
  zoom_goal_ = viewport_.allowed(zoom_goal_);
  const double left = std::log(viewport_.pixel() / zoom_goal_) *
                      std::exp(-static_cast<double>(zoom_clock_.restart()) / zoom_milliseconds);
  const bool has_arrived = std::abs(left) < 0.003;
  if (has_arrived) zoom_timer_.stop();
  viewport_.zoom_to(has_arrived ? zoom_goal_ : zoom_goal_ * std::exp(left), zoom_anchor_);
  request_frame();
}

void Canvas2d::zoom_by(double factor) {
  frames_the_followed_ = false;
  start_zoom((zoom_timer_.isActive() ? zoom_goal_ : viewport_.pixel()) / factor,
             mouse_.value_or(middle()));
}

void Canvas2d::fit() {
  zoom_timer_.stop();
  controller_.follow(Follow::nothing);
  viewport_.fit();
  request_frame();
}

void Canvas2d::pan_by(QPointF pixels) {
  if (controller_.view_state().follow != Follow::nothing) controller_.follow(Follow::nothing);
  viewport_.centre_on(viewport_.to_world(middle() - pixels));
  request_frame();
}

void Canvas2d::choose_at(Point at) {
  if (const std::optional<ObjectId> disc = object_at(at)) return choose_by_click(disc);
  controller_.simulation().ask(this, [this, at, shown = full_request()](const Session& session) {
    return [this, area = session.world().inspector().area_at(at, shown)] { choose_by_click(area); };
  });
}

void Canvas2d::mousePressEvent(QMouseEvent* event) {
  if (drag_mode_ == DragMode::tool) return;
  mouse_ = pressed_at_ = event->position();
  if (event->button() != Qt::LeftButton) {
    drag_mode_ = DragMode::pan;
  } else if (handler_ == nullptr) {
    drag_mode_ = DragMode::click;
  } else if (pressed_at_.y() < viewport_.size().height()) {
    drag_mode_ = DragMode::tool;
    handler_->press(viewport_.to_world(pressed_at_), event->modifiers());
  }
  update();
}

void Canvas2d::mouseMoveEvent(QMouseEvent* event) {
  mouse_ = event->position();
  if (drag_mode_ == DragMode::click &&
      (*mouse_ - pressed_at_).manhattanLength() >= QApplication::startDragDistance()) {
    drag_mode_ = DragMode::pan;
  }
  if (drag_mode_ == DragMode::pan) pan_by(*mouse_ - std::exchange(pressed_at_, *mouse_));
  if (drag_mode_ == DragMode::tool) handler_->drag(viewport_.to_world(*mouse_));
  if (handler_ != nullptr) update();
}

void Canvas2d::mouseReleaseEvent(QMouseEvent* event) {
  if (drag_mode_ == DragMode::tool && event->button() != Qt::LeftButton) return;
  const Point at = viewport_.to_world(event->position());
  const DragMode drag_mode = std::exchange(drag_mode_, DragMode::none);
  if (drag_mode == DragMode::tool) handler_->release(at);
  if (drag_mode == DragMode::click) choose_at(at);
  request_frame();
}

void Canvas2d::mouseDoubleClickEvent(QMouseEvent* event) {
  if (handler_ == nullptr && event->button() == Qt::LeftButton) {
    controller_.follow(Follow::chosen);
  } else {
    mousePressEvent(event);
  }
}

}  // namespace biotope::viewer
