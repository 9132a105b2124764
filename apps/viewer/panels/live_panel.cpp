#include "viewer/panels/live_panel.hpp"

#include <QScrollArea>

namespace biotope::viewer {
namespace {

using namespace std::chrono_literals;

/// So that each panel takes about a hundredth of a running world's time, at most.
constexpr int rest_for_each_cost = 100;
constexpr auto rest_while_paused = 30ms;

}  // namespace

LivePanel::LivePanel(Desk& desk, std::chrono::milliseconds interval)
    : desk_(desk), interval_(interval) {
  rest_.setSingleShot(true);
  connect(&rest_, &QTimer::timeout, this, [this] {
    if (is_stale_) refresh();
  });
  connect(&desk, &Desk::changed, this, [this] {
    is_stale_ = true;
    if (!rest_.isActive()) refresh();
  });
  connect(&desk, &Desk::pace_changed, &rest_, &QTimer::stop);
}

void LivePanel::showEvent(QShowEvent* /*event*/) {
  QTimer::singleShot(0, this, &LivePanel::refresh);
}

void LivePanel::refresh() {
  is_stale_ = true;
  // A panel behind another tab counts as visible, but has no part on the screen.
  const bool is_unseen = !isVisible() || window()->isMinimized() ||
                         !window()->rect().intersects({mapTo(window(), QPoint()), size()});
  if (is_asking_ || (is_unseen && !keeps_up_unseen_)) return;
  is_stale_ = false;
  is_asking_ = is_answer_wanted_ = true;
  desk_.simulation().ask(this, [this, asked = question()](const Session& session) {
    const Clock::time_point start = Clock::now();
    Simulation::Reply reply;
    const std::optional<QString> fault = fault_of([&] { reply = asked(session); });
    const auto cost =
        std::chrono::ceil<std::chrono::milliseconds>(rest_for_each_cost * (Clock::now() - start));
    return [this, reply = std::move(reply), fault, cost] {
      is_asking_ = false;
      rest_.start(desk_.is_running() ? std::max(interval_, cost) : rest_while_paused);
      // Said once, since the next change may well bring the same fault.
      if (std::exchange(fault_, fault) != fault && fault)
        Q_EMIT desk_.complain("A panel is out of date: " + *fault);
      if (!fault && is_answer_wanted_) reply();
    };
  });
}

QScrollArea* scrolling(QWidget* content) {
  auto* area = new QScrollArea;
  area->setWidget(content);
  area->setWidgetResizable(true);
  area->setFrameShape(QFrame::NoFrame);
  return area;
}

}  // namespace biotope::viewer
