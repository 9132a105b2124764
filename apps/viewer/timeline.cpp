#include "viewer/timeline.hpp"

#include <QComboBox>
#include <QHBoxLayout>
#include <QMouseEvent>
#include <QToolButton>
#include <QToolTip>
#include <cmath>

#include "viewer/theme.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

constexpr double margin = 9;
constexpr double snapping_pixels = 3;

}  // namespace

Track::Track(Desk& desk) : desk_(desk) {
  setObjectName("track");
  setAccessibleName("Timeline");
  setMinimumSize(150, 26);
  setCursor(Qt::PointingHandCursor);
  connect(&desk, &Desk::changed, this, qOverload<>(&Track::update));
}

double Track::place_of(std::uint64_t step) const {
  const Status& status = desk_.status();
  const auto span = static_cast<double>(status.end.step - status.start.step);
  const double past = static_cast<double>(step) - static_cast<double>(status.start.step);
  return margin + (width() - 2 * margin) * (span > 0 ? past / span : 1);
}

Status::Gesture Track::what_is_at(double place) const {
  const Status& status = desk_.status();
  const double share = std::clamp((place - margin) / (width() - 2 * margin), 0.0, 1.0);
  for (const Status::Gesture& gesture : status.gestures) {
    const bool is_near = std::abs(place_of(gesture.step) - place) <= snapping_pixels;
    if (is_near && share > 0 && share < 1) return gesture;
  }
  const auto span = static_cast<double>(status.end.step - status.start.step);
  return {status.start.step + static_cast<std::uint64_t>(std::round(share * span)), ""};
}

bool Track::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const Status::Gesture there = what_is_at(help->x());
  const QString label = there.label.empty() ? "" : ": " + qt(there.label);
  QToolTip::showText(help->globalPos(), tip("Step " + grouped(there.step) + label));
  return true;
}

void Track::paintEvent(QPaintEvent* /*event*/) {
  const Status& status = desk_.status();
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const double level = height() / 2.0;
  const auto draw_up_to = [&](double end, QColor colour) {
    painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(margin, level), QPointF(end, level));
  };
  draw_up_to(width() - margin, ink::rule);
  draw_up_to(place_of(status.now.step), ink::accent.darker(150));
  painter.setPen(QPen(ink::mark, 2));
  for (const Status::Gesture& gesture : status.gestures) {
    const double place = place_of(gesture.step);
    painter.drawLine(QPointF(place, level - 10), QPointF(place, level - 5));
  }
  painter.setPen(Qt::NoPen);
  painter.setBrush(ink::text);
  const std::uint64_t goal = held_.value_or(status.goal.value_or(status.now).step);
  painter.drawEllipse(QPointF(place_of(goal), level), 6, 6);
}

void Track::mousePressEvent(QMouseEvent* event) { mouseMoveEvent(event); }

void Track::mouseMoveEvent(QMouseEvent* event) {
  if (!event->buttons().testFlag(Qt::LeftButton)) return;
  held_ = what_is_at(event->position().x()).step;
  desk_.go_to(*held_);
  update();
}

void Track::mouseReleaseEvent(QMouseEvent* /*event*/) { held_.reset(); }

Timeline::Timeline(Desk& desk, const QList<QAction*>& actions)
    : desk_(desk), step_(new QLabel), branches_(new QComboBox) {
  step_->setObjectName("step");
  branches_->setObjectName("branches");
  branches_->setToolTip(tip("Every history of this world. To edit the past begins a new one."));
  branches_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  branches_->setMinimumContentsLength(16);
  branches_->setMinimumWidth(70);
  branches_->setFocusPolicy(Qt::TabFocus);
  // Of a fixed width, or the track would move under the mouse as the figures change.
  step_->setFixedWidth(fontMetrics().horizontalAdvance("Step 0,000,000 of 0,000,000"));
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(0, 2, 4, 2);
  row->addWidget(new Track(desk), 1);
  row->addWidget(step_);
  for (QAction* action : actions) {
    auto* button = new QToolButton;
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setDefaultAction(action);
    row->addWidget(button);
  }
  row->addWidget(branches_);
  connect(branches_, &QComboBox::activated, this, [this](int branch) {
    desk_.travel([branch](Session& session) { session.switch_to(branch); });
  });
  connect(&desk, &Desk::changed, this, &Timeline::show_status);
}

void Timeline::show_status() {
  const Status& status = desk_.status();
  QString text = "Step " + grouped(status.now.step);
  if (status.goal) {
    text = grouped(status.now.step) + " → " + grouped(status.goal->step);
  } else if (status.now.step < status.end.step) {
    text += " of " + grouped(status.end.step);
  }
  step_->setText(text);
  QStringList names;
  for (const Status::Branch& branch : status.branches) names << qt(branch.name);
  if (branches_->property("names") != names) {
    branches_->setProperty("names", names);
    branches_->clear();
    branches_->addItems(names);
  }
  branches_->setCurrentIndex(static_cast<int>(status.branch));
}

}  // namespace biotope::viewer
