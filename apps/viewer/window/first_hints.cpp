#include "viewer/window/first_hints.hpp"

#include <QSettings>

#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

enum HintStage : std::uint8_t {
  look_inside,
  speed_up,
  meet_a_predator,
  release_a_design,
  hint_count
};
constexpr const char* hints_setting = "hints-passed";

}  // namespace

FirstHints::FirstHints(WorldController& controller)
    : controller_(controller),
      text_(note_label()),
      hint_(QSettings().value(hints_setting).toInt()),
      speed_(controller.speed()) {
  setObjectName("hints");
  setStyleSheet("#hints { background: " + theme::selection.name() + "; }");
  text_->setObjectName("hint");
  text_->setForegroundRole(QPalette::WindowText);
  auto* row = add_layout<QHBoxLayout>(this, {8, 2, 2, 2});
  row->addWidget(text_, 1);
  action_ = add_button(row, "", "", [this] {
    if (hint_ == release_a_design) return Q_EMIT controller_.show_workshop(true);
    if (const ChronicleEntry* first = first_predator()) controller_.go_to(ChronicleEntry(*first));
  });
  add_button(row, "Next", "", [this] { pass(hint_); });
  add_button(row, "No hints", "The Help menu brings them back.",
             [this] { pass(hint_ = hint_count - 1); });
  for (QPushButton* button : findChildren<QPushButton*>()) button->setFocusPolicy(Qt::NoFocus);

  connect(&controller, &WorldController::clicked_a_thing, this, [this] { pass(look_inside); });
  connect(&controller, &WorldController::pace_changed, this,
          [this, was_hurrying = controller.is_hurrying()]() mutable {
            const bool begins_to_hurry =
                !std::exchange(was_hurrying, controller_.is_hurrying()) && was_hurrying;
            if (std::exchange(speed_, controller_.speed()) < speed_ || begins_to_hurry)
              pass(speed_up);
          });
  connect(&controller, &WorldController::went_to, this, [this](const ChronicleEntry& entry) {
    if (entry.kind == "predator") pass(meet_a_predator);
  });
  connect(&controller, &WorldController::released, this, [this] { pass(release_a_design); });
  connect(&controller, &WorldController::changed, this, &FirstHints::present);
  present();
}

void FirstHints::start_again() {
  QSettings().setValue(hints_setting, hint_ = 0);
  present();
}

void FirstHints::pass(int hint) {
  if (hint != hint_) return;
  QSettings().setValue(hints_setting, ++hint_);
  present();
}

const ChronicleEntry* FirstHints::first_predator() const {
  const std::vector<ChronicleEntry>& entries = controller_.status().chronicle;
  const auto first = std::ranges::find(entries, "predator", &ChronicleEntry::kind);
  return first == entries.end() ? nullptr : &*first;
}

void FirstHints::present() {
  const bool is_over = hint_ < 0 || hint_ >= hint_count;
  if (parent() != nullptr || is_over) setVisible(!is_over);
  if (is_over) return;
  const bool has_predator = first_predator() != nullptr;
  const std::array<const char*, hint_count> hints = {
      "Click any cell to look inside it. Space pauses the sea, and the wheel zooms in.",
      "Evolution takes thousands of steps. Press ] to go faster, or N to hurry to the next "
      "invention.",
      has_predator
          ? "Predators have evolved here. Meet the first, and see which mutation made it one."
          : "Let the sea run. The Chronicle below will tell you if a predator evolves.",
      "Now design a creature of your own, and release it into this sea."};
  text_->setText(QString("%1 of %2.  %3").arg(hint_ + 1).arg(+hint_count).arg(hints.at(hint_)));
  action_->setText(hint_ == release_a_design ? "Open the workshop" : "Show me");
  action_->setVisible(hint_ == release_a_design || (hint_ == meet_a_predator && has_predator));
}

}  // namespace biotope::viewer
