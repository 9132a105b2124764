#include "viewer/panels/live_panel.hpp"

namespace biotope::viewer {
namespace {

using namespace std::chrono_literals;

/// So that each panel takes about a hundredth of a running world's time, at most.
constexpr int cooldown_for_each_cost = 100;
constexpr auto cooldown_while_paused = 30ms;

}  // namespace

LivePanel::LivePanel(WorldController& controller, std::chrono::milliseconds interval)
    : controller_(controller), interval_(interval) {
  cooldown_.setSingleShot(true);
  connect(&cooldown_, &QTimer::timeout, this, [this] {
    if (is_stale_) refresh();
  });
  connect(&controller, &WorldController::changed, this, [this] {
    is_stale_ = true;
    if (!cooldown_.isActive()) refresh();
  });
  connect(&controller, &WorldController::pace_changed, &cooldown_, &QTimer::stop);
}

void LivePanel::showEvent(QShowEvent* /*event*/) {
  QTimer::singleShot(0, this, &LivePanel::refresh);
}

void LivePanel::refresh() {
  is_stale_ = true;
  // A panel behind another tab counts as visible, but has no part on the screen.
  const bool is_unseen = !isVisible() || window()->isMinimized() ||
                         !window()->rect().intersects({mapTo(window(), QPoint()), size()});
  if (is_asking_ || (is_unseen && !refreshes_while_hidden_)) return;
  is_stale_ = false;
  is_asking_ = is_answer_wanted_ = true;
  const auto ask =
      asks_about_the_past_ ? &SimulationThread::ask_about_the_past : &SimulationThread::ask;
  (controller_.simulation().*ask)(this, [this, asked = question()](const Session& session) {
    const Clock::time_point start = Clock::now();
    Reply reply;
    const std::optional<QString> fault = error_of([&] { reply = asked(session); });
    const auto cost = std::chrono::ceil<std::chrono::milliseconds>(cooldown_for_each_cost *
                                                                   (Clock::now() - start));
    return [this, reply = std::move(reply), fault, cost] {
      is_asking_ = false;
      cooldown_.start(controller_.is_running() ? std::max(interval_, cost) : cooldown_while_paused);
      // Reported once, since the next change may well bring the same fault.
      if (std::exchange(fault_, fault) != fault && fault)
        Q_EMIT controller_.report_error("A panel is out of date: " + *fault);
      if (!fault && is_answer_wanted_) reply();
    };
  });
}

}  // namespace biotope::viewer
