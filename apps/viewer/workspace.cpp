#include "viewer/workspace.hpp"

#include <QDockWidget>
#include <QMenu>
#include <QSettings>
#include <QVBoxLayout>

#include "viewer/flat_canvas.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/solid_canvas.hpp"
#include "viewer/theme.hpp"
#include "viewer/timeline.hpp"
#include "viewer/toolbox.hpp"
#include "viewer/transport.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

/// Raised when the panels change so much that a remembered layout would mislead.
constexpr int layout_version = 1;

Canvas* make_canvas(Desk& desk) {
  if (desk.charter().extent.is_solid) return new SolidCanvas(desk);
  return new FlatCanvas(desk);
}

void bring_forward(QDockWidget* dock) {
  dock->show();
  dock->raise();
}

}  // namespace

Workspace::Workspace(Desk& desk) : desk_(desk), canvas_(make_canvas(desk)), state_(note()) {
  setWindowFlags(Qt::Widget);
  setContextMenuPolicy(Qt::NoContextMenu);
  setDockOptions(AllowNestedDocks | AllowTabbedDocks);
  setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
  setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
  menus_ = {new QMenu("&Edit", this), new QMenu("&Time", this), new QMenu("&View", this)};
  QMenu& view = *menus_[2];

  const Kit kit = kit_for(desk);
  if (kit.speed) desk.set_speed(*kit.speed);
  auto* transport = new Transport(desk, *canvas_, {menus_[0], menus_[1], &view});
  auto* toolbox = new Toolbox(kit, desk, *canvas_, *menus_[0]);
  state_->setObjectName("state");
  state_->setWordWrap(false);
  state_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  state_->setContentsMargins(0, 0, 8, 0);
  state_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  transport->addWidget(state_);
  addToolBar(transport);
  addToolBarBreak();
  addToolBar(toolbox->options_bar());
  addToolBar(Qt::LeftToolBarArea, toolbox);
  for (QToolBar* bar : findChildren<QToolBar*>()) {
    bar->setMovable(false);
    bar->setIconSize({22, 22});
  }

  auto* middle = new QWidget;
  auto* column = new QVBoxLayout(middle);
  column->setContentsMargins(0, 0, 0, 0);
  column->setSpacing(0);
  column->addWidget(canvas_, 1);
  column->addWidget(new Timeline(desk, transport->timeline_actions()));
  setCentralWidget(middle);

  view.addSeparator();
  beside_ << add_panel("Inspector", make_inspector(desk), view)
          << add_panel("Parameters", make_parameters(desk), view);
  for (const Panel& panel : kit.panels) beside_ << add_panel(panel.title, panel.widget, view);
  if (kit.has_species) beneath_ << add_panel("Species", make_species_list(desk), view);
  beneath_ << add_panel("Charts", make_charts(desk), view);
  view.addAction("Hide or show all panels", {"H"}, this, [this] {
    const QList<QDockWidget*> docks = beside_ + beneath_;
    const bool are_hidden = std::ranges::all_of(docks, &QDockWidget::isHidden);
    for (QDockWidget* dock : docks) dock->setVisible(are_hidden);
    if (are_hidden) beside_.front()->raise();
  });
  view.addAction("Rearrange panels", this, &Workspace::show_title_bars)->setCheckable(true);
  view.addAction("Reset the layout", this, [this] {
    reset_places();
    reset_sizes();
  });
  show_title_bars(false);
  reset_places();

  connect(&desk, &Desk::changed, this, &Workspace::show_status);
  connect(&desk, &Desk::choice_changed, this, [this, last = std::vector<Thing>()]() mutable {
    const std::vector<Thing>& chosen = desk_.sight().chosen;
    if (std::exchange(last, chosen) != chosen && chosen.size() == 1) beside_.front()->raise();
  });
  connect(&desk, &Desk::show_panel, this, [this](const QString& title) {
    if (auto* dock = findChild<QDockWidget*>(title)) bring_forward(dock);
  });
}

QDockWidget* Workspace::add_panel(const QString& title, QWidget* panel, QMenu& view) {
  auto* dock = new QDockWidget(title, this);
  dock->setObjectName(title);
  dock->setWidget(panel);
  // No panel floats, so none can be left on a screen that is gone.
  dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
  addDockWidget(Qt::RightDockWidgetArea, dock);
  if (auto* live = dynamic_cast<LivePanel*>(panel)) {
    connect(dock, &QDockWidget::visibilityChanged, live, &LivePanel::refresh, Qt::QueuedConnection);
  }
  const QString keys = QString("Ctrl+%1").arg(findChildren<QDockWidget*>().size());
  view.addAction(title, keys, dock, [dock] { bring_forward(dock); });
  return dock;
}

QString Workspace::layout_key() const { return "layout/" + qt(desk_.charter().kind->name); }

void Workspace::remember_layout() const {
  if (has_been_shown_) QSettings().setValue(layout_key(), saveState(layout_version));
}

void Workspace::showEvent(QShowEvent* /*event*/) {
  if (std::exchange(has_been_shown_, true)) return;
  if (!restoreState(QSettings().value(layout_key()).toByteArray(), layout_version)) reset_sizes();
  canvas_->setFocus();
}

void Workspace::show_title_bars(bool are_shown) {
  for (QDockWidget* dock : beside_ + beneath_) {
    const std::unique_ptr<QWidget> old(dock->titleBarWidget());
    dock->setTitleBarWidget(are_shown ? nullptr : new QWidget);
  }
}

void Workspace::reset_places() {
  for (QDockWidget* dock : beside_ + beneath_) removeDockWidget(dock);
  for (QDockWidget* dock : beside_) {
    addDockWidget(Qt::RightDockWidgetArea, dock);
    if (dock != beside_.front()) tabifyDockWidget(beside_.front(), dock);
  }
  for (QDockWidget* dock : beneath_) addDockWidget(Qt::BottomDockWidgetArea, dock, Qt::Horizontal);
  for (QDockWidget* dock : beside_ + beneath_) dock->show();
  beside_.front()->raise();
}

void Workspace::reset_sizes() {
  const QSize room = window()->size();
  const int letter = fontMetrics().horizontalAdvance('0');
  const int aside = std::min(std::max(48 * letter, room.width() * 2 / 9), room.width() * 2 / 5);
  resizeDocks({beside_.front()}, {aside}, Qt::Horizontal);
  if (beneath_.size() == 2)
    resizeDocks(beneath_, {38 * letter, std::max(1, room.width() - aside - 48 * letter)},
                Qt::Horizontal);
  resizeDocks({beneath_.front()}, {room.height() / 4}, Qt::Vertical);
}

void Workspace::show_status() {
  const Status& status = desk_.status();
  QStringList parts;
  if (desk_.is_filming()) parts << "● Filming";
  if (status.is_previewing) parts << "Preview: the world is not yet changed";
  if (status.ending) parts << as_sentence(qt(*status.ending));
  if (status.goal) {
    parts << "Travelling";
  } else if (!desk_.is_running()) {
    parts << (status.now < status.end && status.redo.empty()
                  ? "Paused in the past: run to replay, or edit to branch"
                  : "Paused");
  } else {
    if (status.now < status.end) parts << "Replaying";
    // A speed that is reached stands beside its slider already.
    const bool falls_short = status.steps_a_second < 0.9 * desk_.speed();
    if (status.steps_a_second > 0 && (falls_short || desk_.speed() == Pace::flat_out))
      parts << grouped(qRound64(status.steps_a_second)) + " steps a second";
  }
  state_->setText(parts.join("  ·  "));
}

}  // namespace biotope::viewer
