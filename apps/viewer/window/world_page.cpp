#include "viewer/window/world_page.hpp"

#include <QDockWidget>
#include <QMenu>
#include <QResizeEvent>
#include <QSettings>
#include <QStyle>

#include "core/scene/wrapping_geometry.hpp"
#include "viewer/canvas/canvas_2d.hpp"
#include "viewer/canvas/canvas_3d.hpp"
#include "viewer/panels/common_panels.hpp"
#include "viewer/tools/toolbox.hpp"
#include "viewer/widgets/layout_helpers.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/window/first_hints.hpp"
#include "viewer/window/main_toolbar.hpp"
#include "viewer/window/timeline_bar.hpp"

namespace biotope::viewer {
namespace {

/// Raised when the panels change so much that a remembered layout would mislead.
constexpr int layout_version = 2;

Canvas* make_canvas(WorldController& controller) {
  if (controller.extent().is_3d) return new Canvas3d(controller);
  return new Canvas2d(controller);
}

/// Qt moves a panel whose tab is behind another out of the window.
bool is_in_front(const QDockWidget& dock) { return !dock.isHidden() && dock.x() >= 0; }

void bring_forward(QDockWidget* dock) {
  dock->show();
  dock->raise();
}

}  // namespace

WorldPage::WorldPage(WorldController& controller)
    : WorldPage(controller, make_world_ui(controller)) {}

WorldPage::WorldPage(WorldController& controller, const WorldUi& ui)
    : controller_(controller),
      canvas_(make_canvas(controller)),
      state_(note_label()),
      workshop_(ui.workshop),
      release_(ui.release) {
  setWindowFlags(Qt::Widget);
  setContextMenuPolicy(Qt::NoContextMenu);
  setDockOptions(AllowNestedDocks | AllowTabbedDocks);
  setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
  setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
  menus_ = {new QMenu("&Edit", this), new QMenu("&Time", this), new QMenu("&View", this)};
  QMenu& view = *menus_[2];

  controller.set_speed(controller.kind().usual_speed);
  opens_paused_ = ui.opens_paused;
  auto* toolbar = new MainToolBar(controller, *canvas_, {menus_[0], menus_[1], &view}, ui);
  auto* toolbox = new Toolbox(ui, controller, *canvas_, *menus_[0]);
  state_->setObjectName("state");
  state_->setWordWrap(false);
  state_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  state_->setContentsMargins(0, 0, 8, 0);
  state_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  if (workshop_) {
    QAction* open = menus_[0]->addAction("Design a creature", {"K"}, this,
                                         [this] { Q_EMIT controller_.show_workshop(true); });
    open->setIconText("Workshop");
    open->setToolTip(tool_tip("Design a creature, and see your library of them. (K)"));
    toolbar->addSeparator();
    toolbar->addAction(open);
  }
  toolbar->addWidget(state_);
  addToolBar(toolbar);
  addToolBarBreak();
  addToolBar(toolbox->options_bar());
  addToolBar(Qt::LeftToolBarArea, toolbox);
  for (QToolBar* bar : findChildren<QToolBar*>()) {
    bar->setMovable(false);
    bar->setIconSize({22, 22});
  }

  auto* middle = new QWidget;
  auto* column = add_layout<QVBoxLayout>(middle);
  column->setSpacing(0);
  column->addWidget(canvas_, 1);
  if (workshop_) column->addWidget(hints_ = new FirstHints(controller));
  column->addWidget(new TimelineBar(controller, toolbar->timeline_actions()));
  setCentralWidget(middle);

  view.addSeparator();
  beside_ << add_panel("Inspector", make_inspector(controller), view)
          << add_panel("Parameters", make_parameters(controller), view);
  for (const Panel& panel : ui.panels) beside_ << add_panel(panel.title, panel.widget, view);
  if (ui.has_species) beneath_ << add_panel("Species", make_species_list(controller), view);
  beneath_ << add_panel(
      "Charts", make_charts(controller, ui.charts.empty() ? controller.kind().charts : ui.charts),
      view);
  if (controller.kind().portray)
    beside_ << add_panel("Portrait", make_portrait_panel(controller), view);
  if (ui.has_species) {
    beneath_.insert(1, add_panel("Chronicle", make_chronicle(controller), view));
    beneath_ << add_panel("Lineages", make_lineages(controller), view);
  }
  view.addAction("Hide or show all panels", {"H"}, this, [this] {
    const QList<QDockWidget*> docks = beside_ + beneath_;
    const bool are_hidden = std::ranges::all_of(docks, &QDockWidget::isHidden);
    note_panel_shares(size());
    for (QDockWidget* dock : docks) dock->setVisible(are_hidden);
    keep_panel_shares();
    if (are_hidden) raise_first_tabs();
  });
  view.addAction("Rearrange panels", this, &WorldPage::show_title_bars)->setCheckable(true);
  view.addAction("Reset the layout", this, [this] {
    reset_places();
    reset_sizes();
  });
  show_title_bars(false);
  reset_places();

  connect(&controller, &WorldController::changed, this, &WorldPage::show_status);
  connect(&controller, &WorldController::choice_changed, this,
          [this, last = std::vector<ObjectId>()]() mutable {
            const std::vector<ObjectId>& chosen = controller_.chosen();
            if (std::exchange(last, chosen) != chosen && chosen.size() == 1)
              beside_.front()->raise();
          });
  connect(&controller, &WorldController::show_panel, this, [this](const QString& title) {
    if (auto* dock = findChild<QDockWidget*>(title)) bring_forward(dock);
  });
}

QDockWidget* WorldPage::add_panel(const QString& title, QWidget* panel, QMenu& view) {
  auto* dock = new QDockWidget(title, this);
  dock->setObjectName(title);
  dock->setWidget(panel);
  // No panel floats, so none can be left on a screen that is gone.
  dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
  addDockWidget(Qt::RightDockWidgetArea, dock);
  if (auto* live = dynamic_cast<LivePanel*>(panel)) {
    connect(dock, &QDockWidget::visibilityChanged, live, &LivePanel::refresh, Qt::QueuedConnection);
  }
  const QString keys = QString("Ctrl+%1").arg(findChildren<QDockWidget*>().size() % 10);
  view.addAction(title, keys, dock, [dock] { bring_forward(dock); });
  return dock;
}

void WorldPage::release(const Attachment& genome, QPoint in_the_window) const {
  const QPoint pixel = canvas_->mapFrom(window(), in_the_window);
  const auto* flat = dynamic_cast<const Canvas2d*>(canvas_);
  if (flat == nullptr || !isVisible() || !canvas_->rect().contains(pixel))
    return release_(genome, std::nullopt);
  const Extent& extent = controller_.extent();
  release_(genome, nearest_copy(flat->viewport().to_world(pixel), middle_of(extent.whole), extent));
}

void WorldPage::show_hints_again() const {
  if (hints_ != nullptr) hints_->start_again();
}

QString WorldPage::layout_key() const { return "layout/" + qt(controller_.kind().name); }

void WorldPage::remember_layout() {
  if (!has_been_shown_) return;
  note_panel_shares(size());
  QSettings().setValue(layout_key(), saveState(layout_version));
  QSettings().setValue(layout_key() + "-shares", panel_shares_);
}

void WorldPage::showEvent(QShowEvent* /*event*/) {
  if (std::exchange(has_been_shown_, true)) return;
  if (!restoreState(QSettings().value(layout_key()).toByteArray(), layout_version)) {
    raise_first_tabs();
    reset_sizes();
  }
  // Qt remembers sizes in pixels, which may be those of a larger screen.
  panel_shares_ = QSettings().value(layout_key() + "-shares").toSizeF();
  keep_panel_shares();
  if (opens_paused_) bring_forward(beside_.back());
  canvas_->setFocus();
}

void WorldPage::resizeEvent(QResizeEvent* event) {
  if (!has_been_shown_ || event->oldSize().isEmpty()) return;
  note_panel_shares(event->oldSize());
  keep_panel_shares();
}

QSize WorldPage::panel_room() const {
  QRect all = centralWidget()->geometry();
  for (const QDockWidget* dock : beside_ + beneath_) {
    if (is_in_front(*dock)) all |= dock->geometry();
  }
  return all.size() - centralWidget()->size();
}

QSize WorldPage::usual_panel_room() const {
  const QSize room = window()->size();
  const int letter = fontMetrics().horizontalAdvance('0');
  return {std::min(std::max(48 * letter, room.width() * 2 / 9), room.width() * 2 / 5),
          room.height() * 2 / 7};
}

void WorldPage::note_panel_shares(QSize whole) {
  const QSizeF room = panel_room();
  if (room.width() > 0) panel_shares_.setWidth(room.width() / whole.width());
  if (room.height() > 0) panel_shares_.setHeight(room.height() / whole.height());
}

void WorldPage::keep_panel_shares() {
  layout()->activate();
  const QSize taken = panel_room();
  const int gap = style()->pixelMetric(QStyle::PM_DockWidgetSeparatorExtent);
  const QSize allowed =
      QSize(qRound(panel_shares_.width() * width()), qRound(panel_shares_.height() * height()))
          .expandedTo(usual_panel_room() + QSize(gap, gap));
  for (const Qt::Orientation way : {Qt::Horizontal, Qt::Vertical}) {
    const auto length = [way](QSize it) {
      return way == Qt::Horizontal ? it.width() : it.height();
    };
    if (length(taken) <= length(allowed)) continue;
    QList<QDockWidget*> docks;
    QList<int> lengths;
    for (QDockWidget* dock : beside_ + beneath_) {
      const Qt::DockWidgetArea area = dockWidgetArea(dock);
      const bool is_beside = area == Qt::LeftDockWidgetArea || area == Qt::RightDockWidgetArea;
      if (!is_in_front(*dock) || is_beside != (way == Qt::Horizontal)) continue;
      docks << dock;
      // Tabs and borders do not shrink, so the proportion alone would take too much.
      lengths << std::max(length(dock->size()) * length(allowed) / length(taken),
                          std::min(length(dock->size()), length(usual_panel_room())));
    }
    resizeDocks(docks, lengths, way);
  }
}

void WorldPage::show_title_bars(bool are_shown) {
  for (QDockWidget* dock : beside_ + beneath_) {
    const std::unique_ptr<QWidget> old(dock->titleBarWidget());
    dock->setTitleBarWidget(are_shown ? nullptr : new QWidget);
  }
}

void WorldPage::reset_places() {
  for (QDockWidget* dock : beside_ + beneath_) removeDockWidget(dock);
  for (QDockWidget* dock : beside_) {
    addDockWidget(Qt::RightDockWidgetArea, dock);
    if (dock != beside_.front()) tabifyDockWidget(beside_.front(), dock);
  }
  // The species stand alone, and the others beneath the world share their room.
  for (QDockWidget* dock : beneath_.mid(0, 2))
    addDockWidget(Qt::BottomDockWidgetArea, dock, Qt::Horizontal);
  for (QDockWidget* dock : beneath_.mid(2)) tabifyDockWidget(beneath_[1], dock);
  for (QDockWidget* dock : beside_ + beneath_) dock->show();
  raise_first_tabs();
}

void WorldPage::raise_first_tabs() {
  beside_.front()->raise();
  // Where there are no firsts to wait for, the charts have more to tell.
  if (beneath_.size() > 2) beneath_[controller_.info().terms.traits.empty() ? 2 : 1]->raise();
}

void WorldPage::reset_sizes() {
  const int letter = fontMetrics().horizontalAdvance('0');
  const int aside = usual_panel_room().width();
  resizeDocks({beside_.front()}, {aside}, Qt::Horizontal);
  if (beneath_.size() > 1) {
    const int room = std::max(2, window()->width() - aside - 10 * letter);
    const int species = std::min(62 * letter, room * 11 / 20);
    const auto front =
        std::ranges::find_if(beneath_.begin() + 1, beneath_.end() - 1,
                             [](const QDockWidget* dock) { return is_in_front(*dock); });
    resizeDocks({beneath_.front(), *front}, {species, room - species}, Qt::Horizontal);
  }
  resizeDocks({beneath_.front()}, {usual_panel_room().height()}, Qt::Vertical);
}

void WorldPage::show_status() {
  const SessionStatus& status = controller_.status();
  QStringList parts;
  if (controller_.is_filming()) parts << "● Filming";
  if (status.is_previewing) parts << "Preview: the world is not yet changed";
  if (status.ending) parts << as_sentence(qt(*status.ending));
  if (status.goal) {
    parts << "Travelling";
  } else if (!controller_.is_running()) {
    parts << (status.now < status.end ? "Paused in the past: run to replay, or edit to branch"
                                      : "Paused");
  } else {
    if (status.now < status.end) parts << "Replaying";
    if (controller_.is_hurrying()) parts << "Hurrying to the next first";
    // A speed that is reached stands beside its slider already.
    const bool falls_short = status.steps_a_second < 0.9 * controller_.speed();
    if (status.steps_a_second > 0 &&
        (falls_short || controller_.is_hurrying() || controller_.speed() == StepPace::flat_out))
      parts << with_commas(qRound64(status.steps_a_second)) + " steps a second";
  }
  state_->setText(parts.join("  ·  "));
}

}  // namespace biotope::viewer
