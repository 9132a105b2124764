#include "viewer/window/news_tour.hpp"

#include "viewer/widgets/text_helpers.hpp"

namespace biotope::viewer {
namespace {

constexpr std::chrono::seconds time_for_a_first(7);

}  // namespace

NewsTour::NewsTour(WorldController& controller, Canvas& canvas, QObject* parent)
    : QAction("Hurry to the firsts", parent),
      controller_(controller),
      canvas_(canvas),
      speed_(controller.speed()) {
  setObjectName("hurry");
  setCheckable(true);
  setShortcut({"N"});
  setIconText("Hurry");
  setToolTip(tool_tip(
      "Runs flat out, and slows down to show each thing that evolves for the first time. (N)"));
  showing_.setSingleShot(true);
  connect(&showing_, &QTimer::timeout, this, &NewsTour::hurry_on);
  connect(this, &QAction::toggled, this, [this](bool is_on) {
    showing_.stop();
    last_step_ = controller_.status().now.step + controller_.info().scenario.steps;
    controller_.set_hurrying(is_on);
  });
  connect(this, &QAction::triggered, this, [this](bool is_on) {
    if (is_on) controller_.set_running(true);
  });
  connect(&controller, &WorldController::slowed_down, this, &NewsTour::show_first);
  connect(&controller, &WorldController::changed, this, &NewsTour::end_if_nothing_is_to_come);

  const auto give_way = [this] { setChecked(false); };
  connect(&controller, &WorldController::edit_sent, this, give_way);
  connect(&controller, &WorldController::seek_sent, this, give_way);
  connect(&controller, &WorldController::pace_changed, this, [this, give_way] {
    if (std::exchange(speed_, controller_.speed()) != controller_.speed()) give_way();
  });
  connect(&controller, &WorldController::choice_changed, this, [this, give_way] {
    if (std::exchange(own_choice_, controller_.chosen()) != controller_.chosen() &&
        !own_choice_.empty())
      give_way();
  });
}

void NewsTour::show_first(const ChronicleEntry& first) {
  if (!isChecked()) return;
  own_choice_ = {first.specimen.creature};
  controller_.look_at(first);
  Q_EMIT controller_.inform(qt(first.text));
  showing_.start(time_for_a_first);
}

void NewsTour::hurry_on() {
  // Whoever has paused is still looking.
  if (!controller_.is_running()) return showing_.start(time_for_a_first);
  controller_.choose({});
  canvas_.fit();
  controller_.set_hurrying(true);
}

void NewsTour::end_if_nothing_is_to_come() {
  if (!controller_.is_hurrying()) return;
  const SessionStatus& status = controller_.status();
  const ChronicleTerms& terms = controller_.info().terms;
  const auto firsts = std::ranges::count_if(status.chronicle, [&](const ChronicleEntry& entry) {
    return entry.step <= status.now.step && terms.trait(entry.kind) != nullptr;
  });
  if (firsts < std::ssize(terms.traits) && status.now.step < last_step_ && !status.ending) return;
  setChecked(false);
  Q_EMIT controller_.inform(
      "The world goes on at its usual speed. The chronicle tells its story so far.");
}

}  // namespace biotope::viewer
