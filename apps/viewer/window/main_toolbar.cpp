#include "viewer/window/main_toolbar.hpp"

#include <QComboBox>
#include <QInputDialog>
#include <QMenu>
#include <QSlider>
#include <set>

#include "viewer/widgets/icons.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"
#include "viewer/window/news_tour.hpp"
#include "viewer/worlds/world_ui.hpp"

namespace biotope::viewer {
namespace {

constexpr double zoom_for_a_key = 1.6;

/// The slider's notches, of which the speed at which a world starts is always one.
std::vector<double> speeds_with(double first) {
  const std::set<double> rising = {1, 3, 10, 30, 60, 120, 250, 500, 1000, 2000, first};
  std::vector<double> speeds(rising.begin(), rising.end());
  speeds.push_back(StepPace::flat_out);
  return speeds;
}

/// With its keys in its tool tip.
QAction* with_icon(QAction* action, IconName icon_name) {
  action->setIcon(icon(icon_name));
  action->setIconVisibleInMenu(false);
  action->setToolTip(action->text() + " (" + action->shortcut().toString() + ")");
  return action;
}

}  // namespace

MainToolBar::MainToolBar(WorldController& controller, Canvas& canvas, const Menus& menus,
                         const WorldUi& ui)
    : QToolBar("Running"), controller_(controller) {
  setObjectName("transport");
  add_running(*menus.time);
  add_speed(*menus.time);
  if (!controller.info().terms.traits.empty()) {
    auto* tour = new NewsTour(controller, canvas, this);
    menus.time->addAction(tour);
    addAction(tour);
    tour->setChecked(ui.is_young);
  }
  add_time_travel(*menus.time);
  addSeparator();
  add_undo(*menus.edit);
  addSeparator();
  add_view_actions(*menus.view, canvas);
  if (!ui.has_colourings) return;
  add_colourings(*menus.view);
  add_overlays(*menus.view);
}

void MainToolBar::add_running(QMenu& menu) {
  QAction* play = menu.addAction("Run", {"Space"}, this,
                                 [this] { controller_.set_running(!controller_.is_running()); });
  QAction* back = menu.addAction("One step back", {","}, this, [this] {
    controller_.seek([](Session& session) {
      const std::uint64_t step = session.goal().value_or(session.now()).step;
      if (step > 0) session.go_to(step - 1);
    });
  });
  QAction* step = menu.addAction("One step on", {"."}, this, [this] {
    controller_.seek([](Session& session) { session.step(); });
  });
  addActions({with_icon(back, IconName::back), with_icon(play, IconName::play),
              with_icon(step, IconName::step)});
  connect(&controller_, &WorldController::pace_changed, this, [this, play] {
    play->setText(controller_.is_running() ? "Pause" : "Run");
    with_icon(play, controller_.is_running() ? IconName::pause : IconName::play);
  });
}

void MainToolBar::add_speed(QMenu& menu) {
  const std::vector<double> speeds = speeds_with(controller_.speed());
  auto* slider = new QSlider(Qt::Horizontal);
  slider->setObjectName("speed");
  slider->setToolTip("Speed ([ and ])");
  slider->setRange(0, static_cast<int>(speeds.size()) - 1);
  slider->setPageStep(1);
  slider->setFixedWidth(120);
  slider->setFocusPolicy(Qt::NoFocus);
  auto* label = new QLabel;
  label->setFixedWidth(fontMetrics().horizontalAdvance("2,000 steps/s") + 12);
  label->setIndent(4);
  addWidget(slider);
  addWidget(label);
  connect(slider, &QSlider::valueChanged, this, [this, label, speeds](int notch) {
    const double speed = speeds.at(notch);
    controller_.set_speed(speed);
    label->setText(speed == StepPace::flat_out ? "flat out"
                                               : with_commas(static_cast<std::uint64_t>(speed)) +
                                                     (speed == 1 ? " step/s" : " steps/s"));
  });
  slider->setValue(
      static_cast<int>(std::ranges::find(speeds, controller_.speed()) - speeds.begin()));
  menu.addSeparator();
  menu.addAction("Slower", {"["}, this, [slider] { slider->setValue(slider->value() - 1); });
  menu.addAction("Faster", {"]"}, this, [slider] { slider->setValue(slider->value() + 1); });
}

void MainToolBar::add_time_travel(QMenu& menu) {
  menu.addSeparator();
  menu.addAction("Go to the start", {"Home"}, this, [this] { controller_.go_to(0); });
  QAction* end =
      menu.addAction("Go to the end", {"End"}, this, [this] { controller_.go_to(UINT64_MAX); });
  menu.addAction("Go to before the last edit", {"Ctrl+Alt+Z"}, this, [this] {
    controller_.seek([](Session& session) { session.go_before_last_gesture(); });
  });
  menu.addAction("Go to a step…", {"Ctrl+G"}, this, [this] {
    controller_.set_running(false);
    const SessionStatus status = controller_.status();
    bool is_given = false;
    const double step = QInputDialog::getDouble(
        this, "Go to a step",
        QString("A step from %1 to %2:")
            .arg(with_commas(status.start.step), with_commas(status.end.step)),
        static_cast<double>(status.now.step), static_cast<double>(status.start.step),
        static_cast<double>(status.end.step), 0, &is_given);
    if (is_given) controller_.go_to(static_cast<std::uint64_t>(step));
  });
  QAction* branch = menu.addAction("Branch here", {"Ctrl+B"}, this, [this] {
    controller_.seek([](Session& session) { session.branch_off(); });
  });
  branch->setIconText("Branch");
  end->setPriority(QAction::LowPriority);  // Which shows its icon alone.
  timeline_actions_ = {with_icon(end, IconName::end), with_icon(branch, IconName::branch)};
}

void MainToolBar::add_undo(QMenu& menu) {
  QAction* undo = menu.addAction("Undo", {"Ctrl+Z"}, this, [this] {
    controller_.simulation().post([](Session& session) { session.undo(); });
  });
  QAction* redo = menu.addAction("Redo", this, [this] {
    controller_.simulation().post([](Session& session) { session.redo(); });
  });
  redo->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
  addActions({with_icon(undo, IconName::undo), with_icon(redo, IconName::redo)});
  const auto name = [](QAction* action, const QString& verb, const std::string& label) {
    action->setEnabled(!label.empty());
    action->setText(label.empty() ? verb : verb + ": " + qt(label).replace('&', "&&"));
    action->setToolTip(tool_tip(action->text() + " (" + action->shortcut().toString() + ")"));
  };
  connect(&controller_, &WorldController::changed, this, [=, this] {
    name(undo, "Undo", controller_.status().undo);
    name(redo, "Redo", controller_.status().redo);
  });
}

void MainToolBar::add_view_actions(QMenu& menu, Canvas& canvas) {
  Canvas* target = &canvas;
  menu.addAction("Zoom in", this, [target] { target->zoom_by(zoom_for_a_key); })
      ->setShortcuts({{"+"}, {"="}});
  menu.addAction("Zoom out", {"-"}, this, [target] { target->zoom_by(1 / zoom_for_a_key); });
  const char* all = controller_.extent().is_3d ? "All that lives" : "Whole world";
  addAction(with_icon(menu.addAction(all, {"W"}, target, &Canvas::fit), IconName::fit));
  menu.addSeparator();
  const auto add_following = [&](const QString& name, const QString& key, Follow what) {
    QAction* action = menu.addAction(name, key, this, [this, what](bool is_on) {
      controller_.follow(is_on ? what : Follow::nothing);
    });
    action->setCheckable(true);
    action->setEnabled(false);
    connect(&controller_, &WorldController::choice_changed, action, [this, action, what] {
      action->setEnabled(!controller_.chosen().empty());
      action->setChecked(controller_.view_state().follow == what);
    });
  };
  add_following("Follow", "F", Follow::chosen);
  add_following("Follow its descendants", "D", Follow::descendants);
  menu.addSeparator();
  menu.addAction("Pause drawing", {"P"}, this,
                 [target](bool is_paused) { target->set_drawing(!is_paused); })
      ->setCheckable(true);
}

void MainToolBar::add_colourings(QMenu& menu) {
  const std::vector<std::string>& colourings = controller_.kind().colourings;
  if (colourings.size() < 2) return;
  auto* choice = new QComboBox;
  choice->setObjectName("colouring");
  choice->setFocusPolicy(Qt::TabFocus);
  choice->setMaxVisibleItems(20);
  for (const std::string& colouring : colourings) choice->addItem(qt(colouring));
  addWidget(new QLabel("  Colour by "));
  addWidget(choice);
  connect(choice, &QComboBox::currentTextChanged, this,
          [this](const QString& colouring) { controller_.colour_by(colouring.toStdString()); });
  const auto turn = [choice](int by) {
    choice->setCurrentIndex((choice->currentIndex() + choice->count() + by) % choice->count());
  };
  menu.addAction("Next colouring", {"C"}, this, [turn] { turn(1); });
  menu.addAction("Previous colouring", {"Shift+C"}, this, [turn] { turn(-1); });
}

void MainToolBar::add_overlays(QMenu& menu) {
  for (int number = 1; const std::string& overlay : controller_.kind().overlays) {
    QAction* action =
        menu.addAction("Show " + qt(overlay), QString("Alt+%1").arg(number++), this,
                       [this, overlay](bool is_on) { controller_.show_overlay(overlay, is_on); });
    action->setCheckable(true);
    action->setIconText(qt(overlay));
    action->setToolTip(action->text() + " (" + action->shortcut().toString() + ")");
    if (number == 2) addWidget(new QLabel("  Show "));
    addAction(action);
  }
}

}  // namespace biotope::viewer
