// How a solid canvas answers the mouse and keys.
#include <QApplication>
#include <QMouseEvent>

#include "viewer/solid_canvas.hpp"

namespace biotope::viewer {

void SolidCanvas::set_hand(SolidHand* hand) {
  cancel();
  hand_ = hand;
  setCursor(hand != nullptr ? Qt::CrossCursor : Qt::ArrowCursor);
}

void SolidCanvas::cancel() {
  if (hand_ != nullptr) hand_->cancel();
  grip_ = Grip::none;
  look();
}

void SolidCanvas::use_hand(void (SolidHand::*deed)(const Aim&), QPointF pixel) {
  const std::optional<Aim> aim = aim_at(pixel);
  if (!aim) return hand_->cancel();
  try {
    (hand_->*deed)(*aim);
  } catch (const InputError& fault) {
    Q_EMIT desk_.refuse(fault.what());
  }
}

void SolidCanvas::zoom_by(double factor) {
  if (!take_the_camera()) return;
  frames_the_followed_ = false;
  Place anchor = rig_->orbit().focus;
  const bool is_free = factor > 1 && desk_.sight().follow == Follow::nothing;
  // Even with no mouse it closes in on what is seen, since the focus may lie under the ground.
  const QPointF pixel = mouse_.value_or(QRectF({}, stage()).center());
  if (const std::optional<Aim> aim = is_free ? aim_at(pixel) : std::nullopt)
    anchor = aim->hit ? aim->hit->at : aim->ground.value_or(anchor);
  rig_->zoom_by(factor, anchor);
  rig_->stay_above(diorama()->ground);
  look();
}

void SolidCanvas::move_view(Grip how, QPointF pixels) {
  if (!take_the_camera()) return;
  if (how == Grip::turn) {
    rig_->turn_by(pixels);
  } else {
    if (desk_.sight().follow != Follow::nothing) desk_.follow(Follow::nothing);
    rig_->pan_by(pixels / stage().height(), diorama()->ground);
  }
  rig_->stay_above(diorama()->ground);
  look();
}

void SolidCanvas::wheelEvent(QWheelEvent* event) {
  mouse_ = event->position();
  zoom_by(std::pow(zoom_for_a_notch, event->angleDelta().y() / 120.0));
}

void SolidCanvas::mousePressEvent(QMouseEvent* event) {
  if (grip_ == Grip::hand) return;
  mouse_ = gripped_at_ = event->position();
  if (event->modifiers().testFlag(Qt::ControlModifier)) {
    grip_ = Grip::turn;
  } else if (event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::ShiftModifier)) {
    grip_ = Grip::pan;
  } else if (hand_ == nullptr) {
    grip_ = Grip::click;
    // Now rather than at the release, by when a walker has moved on.
    const std::optional<Aim> aim = aim_at(gripped_at_);
    pressed_on_ = aim && aim->hit ? std::vector{aim->thing} : std::vector<Thing>();
  } else {
    grip_ = Grip::hand;
    use_hand(&SolidHand::press, gripped_at_);
  }
  update();
}

void SolidCanvas::mouseMoveEvent(QMouseEvent* event) {
  mouse_ = event->position();
  if (grip_ == Grip::click &&
      (*mouse_ - gripped_at_).manhattanLength() >= QApplication::startDragDistance()) {
    grip_ = Grip::turn;
  }
  if (is_view_moving()) move_view(grip_, *mouse_ - std::exchange(gripped_at_, *mouse_));
  if (hand_ != nullptr) update();
}

void SolidCanvas::mouseReleaseEvent(QMouseEvent* event) {
  if (grip_ == Grip::hand && event->button() != Qt::LeftButton) return;
  const QPointF pixel = within_reach(event->position());
  const Grip grip = std::exchange(grip_, Grip::none);
  if (grip == Grip::hand) use_hand(&SolidHand::release, pixel);
  if (grip == Grip::click) desk_.choose(pressed_on_);
  look();
}

void SolidCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
  // A window sends no press for the second click, and a tool must not act twice on one spot.
  if (event->button() != Qt::LeftButton || event->modifiers() != Qt::NoModifier) {
    mousePressEvent(event);
  } else if (hand_ == nullptr) {
    desk_.follow(Follow::chosen);
  }
}

void SolidCanvas::keyPressEvent(QKeyEvent* event) {
  const QPointF way = way_of(*event);
  if (way.isNull()) return QWidget::keyPressEvent(event);
  if (event->modifiers().testFlag(Qt::ShiftModifier)) {
    move_view(Grip::pan, pixels_for_an_arrow * way);
  } else {
    move_view(Grip::turn, pixels_for_an_arrow / 3 * way);
  }
}

void SolidCanvas::leaveEvent(QEvent* /*event*/) {
  mouse_.reset();
  if (hand_ != nullptr) update();
}

}  // namespace biotope::viewer
