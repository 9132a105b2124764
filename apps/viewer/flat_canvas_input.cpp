// How a flat canvas answers the mouse and keys.
#include <QApplication>
#include <QMouseEvent>
#include <cmath>

#include "viewer/flat_canvas.hpp"

namespace biotope::viewer {
namespace {

/// The time in which a zoom covers two thirds of the way that is left.
constexpr double glide_milliseconds = 70;

}  // namespace

void FlatCanvas::glide_to(double pixel, QPointF anchor) {
  glide_goal_ = viewpoint_.allowed(pixel);
  glide_anchor_ = desk_.sight().follow == Follow::nothing ? anchor : middle();
  if (glider_.isActive()) return;
  glide_clock_.start();
  glider_.start();
}

void FlatCanvas::glide() {
  glide_goal_ = viewpoint_.allowed(glide_goal_);
  const double left = std::log(viewpoint_.pixel() / glide_goal_) *
                      std::exp(-static_cast<double>(glide_clock_.restart()) / glide_milliseconds);
  const bool has_arrived = std::abs(left) < 0.003;
  if (has_arrived) glider_.stop();
  viewpoint_.zoom_to(has_arrived ? glide_goal_ : glide_goal_ * std::exp(left), glide_anchor_);
  look();
}

void FlatCanvas::zoom_by(double factor) {
  frames_the_followed_ = false;
  glide_to((glider_.isActive() ? glide_goal_ : viewpoint_.pixel()) / factor,
           mouse_.value_or(middle()));
}

void FlatCanvas::fit() {
  glider_.stop();
  desk_.follow(Follow::nothing);
  viewpoint_.fit();
  look();
}

void FlatCanvas::pan_by(QPointF pixels) {
  if (desk_.sight().follow != Follow::nothing) desk_.follow(Follow::nothing);
  viewpoint_.centre_on(viewpoint_.to_world(middle() - pixels));
  look();
}

void FlatCanvas::choose_at(Point at) {
  const auto choose = [this](const std::optional<Thing>& thing) {
    desk_.choose(thing ? std::vector{*thing} : std::vector<Thing>());
  };
  if (!find_thing_) return choose(thing_at(at));
  desk_.simulation().ask(
      this, [choose, at, find = find_thing_, request = full_request()](const Session& session) {
        return [choose, thing = find(session.world(), request, at)] { choose(thing); };
      });
}

void FlatCanvas::wheelEvent(QWheelEvent* event) {
  mouse_ = event->position();
  zoom_by(std::pow(zoom_for_a_notch, event->angleDelta().y() / 120.0));
}

void FlatCanvas::mousePressEvent(QMouseEvent* event) {
  if (grip_ == Grip::hand) return;
  mouse_ = gripped_at_ = event->position();
  if (event->button() != Qt::LeftButton) {
    grip_ = Grip::pan;
  } else if (hand_ == nullptr) {
    grip_ = Grip::click;
  } else if (gripped_at_.y() < viewpoint_.size().height()) {
    grip_ = Grip::hand;
    hand_->press(viewpoint_.to_world(gripped_at_), event->modifiers());
  }
  update();
}

void FlatCanvas::mouseMoveEvent(QMouseEvent* event) {
  mouse_ = event->position();
  if (grip_ == Grip::click &&
      (*mouse_ - gripped_at_).manhattanLength() >= QApplication::startDragDistance()) {
    grip_ = Grip::pan;
  }
  if (grip_ == Grip::pan) pan_by(*mouse_ - std::exchange(gripped_at_, *mouse_));
  if (grip_ == Grip::hand) hand_->drag(viewpoint_.to_world(*mouse_));
  if (hand_ != nullptr) update();
}

void FlatCanvas::mouseReleaseEvent(QMouseEvent* event) {
  if (grip_ == Grip::hand && event->button() != Qt::LeftButton) return;
  const Point at = viewpoint_.to_world(event->position());
  const Grip grip = std::exchange(grip_, Grip::none);
  if (grip == Grip::hand) hand_->release(at);
  if (grip == Grip::click) choose_at(at);
  look();
}

void FlatCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
  if (hand_ == nullptr && event->button() == Qt::LeftButton) {
    desk_.follow(Follow::chosen);
  } else {
    mousePressEvent(event);
  }
}

void FlatCanvas::keyPressEvent(QKeyEvent* event) {
  const QPointF way = way_of(*event);
  if (way.isNull()) {
    QWidget::keyPressEvent(event);
  } else {
    pan_by(pixels_for_an_arrow * way);
  }
}

void FlatCanvas::leaveEvent(QEvent* /*event*/) {
  mouse_.reset();
  if (hand_ != nullptr) update();
}

}  // namespace biotope::viewer
