#include "viewer/window/timeline_bar.hpp"

#include <QComboBox>
#include <QMouseEvent>
#include <QToolButton>
#include <QToolTip>
#include <cmath>

#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

constexpr double margin = 9;
constexpr double snapping_pixels = 3;
/// How far below the track the chronicle's marks lie.
constexpr double entries_below = 11;

}  // namespace

TimelineSlider::TimelineSlider(WorldController& controller) : controller_(controller) {
  setObjectName("track");
  setAccessibleName("Timeline");
  setMinimumSize(150, 32);
  setCursor(Qt::PointingHandCursor);
  connect(&controller, &WorldController::changed, this, qOverload<>(&TimelineSlider::update));
}

double TimelineSlider::place_of(std::uint64_t step) const {
  const SessionStatus& status = controller_.status();
  const auto span = static_cast<double>(status.end.step - status.start.step);
  const double past = static_cast<double>(step) - static_cast<double>(status.start.step);
  return margin + (width() - 2 * margin) * (span > 0 ? past / span : 1);
}

SessionStatus::Gesture TimelineSlider::what_is_at(double place) const {
  const SessionStatus& status = controller_.status();
  const double share = std::clamp((place - margin) / (width() - 2 * margin), 0.0, 1.0);
  for (const SessionStatus::Gesture& gesture : status.gestures) {
    const bool is_near = std::abs(place_of(gesture.step) - place) <= snapping_pixels;
    if (is_near && share > 0 && share < 1) return gesture;
  }
  const auto span = static_cast<double>(status.end.step - status.start.step);
  return {status.start.step + static_cast<std::uint64_t>(std::round(share * span)), ""};
}

const ChronicleEntry* TimelineSlider::entry_at(QPointF mouse) const {
  const std::vector<ChronicleEntry>& entries = controller_.status().chronicle;
  const auto distance = [&](const ChronicleEntry& entry) {
    return std::abs(place_of(entry.step) - mouse.x());
  };
  const auto nearest = std::ranges::min_element(entries, {}, distance);
  const bool is_on_marks = mouse.y() > height() / 2.0 + entries_below / 2;
  return is_on_marks && nearest != entries.end() && distance(*nearest) <= 2 * snapping_pixels
             ? &*nearest
             : nullptr;
}

bool TimelineSlider::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return QWidget::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const ChronicleEntry* entry = entry_at(help->pos());
  const SessionStatus::Gesture there =
      entry != nullptr ? SessionStatus::Gesture{entry->step, entry->text} : what_is_at(help->x());
  const QString label = there.label.empty() ? "" : ": " + qt(there.label);
  QToolTip::showText(help->globalPos(), tool_tip("Step " + with_commas(there.step) + label));
  return true;
}

void TimelineSlider::paintEvent(QPaintEvent* /*event*/) {
  const SessionStatus& status = controller_.status();
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const double level = height() / 2.0;
  const auto draw_up_to = [&](double end, QColor colour) {
    painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(margin, level), QPointF(end, level));
  };
  draw_up_to(width() - margin, theme::border);
  draw_up_to(place_of(status.now.step), theme::accent.darker(150));
  painter.setPen(QPen(theme::highlight, 2));
  for (const SessionStatus::Gesture& gesture : status.gestures) {
    const double place = place_of(gesture.step);
    painter.drawLine(QPointF(place, level - 10), QPointF(place, level - 5));
  }
  painter.setPen(QPen(theme::base, 0.8));
  for (const ChronicleEntry& entry : status.chronicle) {
    const bool is_a_first = controller_.info().terms.trait(entry.kind) != nullptr;
    const QPointF at(place_of(entry.step), level + entries_below);
    const double size = is_a_first ? 5 : 3.5;
    painter.setBrush(is_a_first ? theme::label : theme::muted);
    painter.drawPolygon(QPolygonF({at - QPointF(size, 0), at - QPointF(0, size),
                                   at + QPointF(size, 0), at + QPointF(0, size)}));
  }
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme::text);
  const std::uint64_t goal = held_.value_or(status.goal.value_or(status.now).step);
  painter.drawEllipse(QPointF(place_of(goal), level), 6, 6);
}

void TimelineSlider::mousePressEvent(QMouseEvent* event) {
  const ChronicleEntry* entry = entry_at(event->position());
  is_on_an_entry_ = entry != nullptr;
  if (!is_on_an_entry_) return mouseMoveEvent(event);
  // Entries of one step share a mark, so further clicks go through them in turn.
  const auto shared = std::ranges::equal_range(controller_.status().chronicle, entry->step, {},
                                               &ChronicleEntry::step);
  clicks_on_the_mark_ =
      std::exchange(clicked_mark_, entry->step) == entry->step ? clicks_on_the_mark_ + 1 : 0;
  controller_.go_to(ChronicleEntry(shared[clicks_on_the_mark_ % std::ssize(shared)]));
}

void TimelineSlider::mouseMoveEvent(QMouseEvent* event) {
  if (!event->buttons().testFlag(Qt::LeftButton) || is_on_an_entry_) return;
  held_ = what_is_at(event->position().x()).step;
  controller_.go_to(*held_);
  update();
}

void TimelineSlider::mouseReleaseEvent(QMouseEvent* /*event*/) { held_.reset(); }

TimelineBar::TimelineBar(WorldController& controller, const QList<QAction*>& actions)
    : controller_(controller), step_(new QLabel), branches_(new QComboBox) {
  step_->setObjectName("step");
  branches_->setObjectName("branches");
  branches_->setToolTip(
      tool_tip("Every history of this world. To edit the past begins a new one."));
  branches_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  branches_->setMinimumContentsLength(16);
  branches_->setMinimumWidth(70);
  branches_->setFocusPolicy(Qt::TabFocus);
  // Of a fixed width, or the slider would move under the mouse as the figures change.
  step_->setFixedWidth(fontMetrics().horizontalAdvance("Step 0,000,000 of 0,000,000"));
  auto* row = add_layout<QHBoxLayout>(this, {0, 2, 4, 2});
  row->addWidget(new TimelineSlider(controller), 1);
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
    controller_.seek([branch](Session& session) { session.switch_to(branch); });
  });
  connect(&controller, &WorldController::changed, this, &TimelineBar::show_status);
}

void TimelineBar::show_status() {
  const SessionStatus& status = controller_.status();
  QString text = "Step " + with_commas(status.now.step);
  if (status.goal) {
    text = with_commas(status.now.step) + " → " + with_commas(status.goal->step);
  } else if (status.now.step < status.end.step) {
    text += " of " + with_commas(status.end.step);
  }
  step_->setText(text);
  QStringList names;
  for (const SessionStatus::BranchSummary& branch : status.branches) names << qt(branch.name);
  if (branches_->property("names") != names) {
    branches_->setProperty("names", names);
    branches_->clear();
    branches_->addItems(names);
  }
  branches_->setCurrentIndex(static_cast<int>(status.branch));
}

}  // namespace biotope::viewer
