#include "viewer/window.hpp"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

#include "core/scenario_file.hpp"
#include "viewer/banner.hpp"
#include "viewer/help.hpp"
#include "viewer/places.hpp"
#include "viewer/start_page.hpp"
#include "viewer/words.hpp"
#include "viewer/workspace.hpp"

namespace biotope::viewer {

Window::Window(Session::Setting setting)
    : setting_(std::move(setting)),
      pages_(new QStackedWidget),
      start_page_(new StartPage(setting_.kinds, setting_.workshop)),
      banner_(new Banner(this)) {
  setCentralWidget(pages_);
  setAcceptDrops(true);
  pages_->addWidget(start_page_);
  add_file_menu();
  add_help_menu();
  connect(start_page_, &StartPage::chosen, this, [this](const QString& subject) { open(subject); });
  connect(start_page_, &StartPage::browsed, this, &Window::browse);
  connect(start_page_, &StartPage::went_back, this, [this] { show_world(true); });
  restore_geometry();
  show_start_page();
}

Window::~Window() = default;

void Window::restore_geometry() {
  const bool is_remembered = restoreGeometry(QSettings().value("geometry").toByteArray());
  const QRect room = screen()->availableGeometry();
  if (is_remembered && room.contains(geometry())) return;
  const QSize wanted = is_remembered ? size() : QSize(1366, 768).expandedTo(room.size() * 0.85);
  QRect place({}, wanted.boundedTo(room.size()));
  place.moveCenter(room.center());
  setGeometry(place);
  // Maximised, it leaves room for the title bar, whose height is not yet known.
  if (place.height() > room.height() - 60) setWindowState(Qt::WindowMaximized);
}

void Window::add_file_menu() {
  QMenu& menu = *menuBar()->addMenu("&File");
  const auto for_a_world = [&](const QString& name, const QString& keys, const auto& deed) {
    return world_actions_.emplace_back(menu.addAction(name, keys, this, deed));
  };
  menu.addAction("Gallery", {"Ctrl+N"}, this, &Window::show_start_page);
  menu.addAction("Open a file…", {"Ctrl+O"}, this, &Window::browse);
  menu.addAction("Open a run folder…", {"Ctrl+Shift+O"}, this,
                 [this] { open(ask_for_folder(this, "Open a run folder")); });
  menu.addSeparator();
  for_a_world("Save", "Ctrl+S", [this] { keeper_->save(); });
  for_a_world("Save as…", "Ctrl+Shift+S", [this] { keeper_->save(true); });
  for_a_world("Save a snapshot…", "Ctrl+Alt+S", [this] { keeper_->save_snapshot(); });
  for_a_world("Save as a scenario…", "Ctrl+E", [this] { keeper_->save_scenario(); });
  menu.addSeparator();
  for_a_world("Screenshot…", "F12", [this] { keeper_->save_picture(); });
  filming_ = for_a_world("Film", "Ctrl+R", [this] { keeper_->set_filming(!desk_->is_filming()); });
  menu.addSeparator();
  menu.addAction("Full screen", {"F11"}, this,
                 [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
  menu.addAction("Quit", {"Ctrl+Q"}, this, &Window::close);
}

void Window::add_help_menu() {
  help_ = menuBar()->addMenu("&Help");
  help_->addAction("Keys", {"F1"}, this, [this] { show_keys(this, *menuBar()); });
  help_->addAction("About Biotope", this, [this] { show_about(this); });
}

void Window::browse() {
  open(ask_for_file(this, "Open a scenario, a snapshot, or a run by its run.sqlite",
                    "Biotope's files (*.toml *.biotope run.sqlite)"));
}

void Window::open(const QString& scenario_or_saved, const Start& start) {
  if (scenario_or_saved.isEmpty()) return;
  const QFileInfo file(scenario_or_saved);
  const std::string subject =
      (file.fileName() == "run.sqlite" ? file.path() : scenario_or_saved).toStdString();
  const bool is_saved = is_saved_world(subject);
  begin_opening(qt(subject), !is_saved && !start.is_paused, [=](const Session::Setting& setting) {
    if (is_saved) return Session::open(setting, subject);
    return Session::start(setting, load_scenario(subject, setting.kinds, start.overrides),
                          start.seed);
  });
}

void Window::begin_opening(const QString& name, bool runs, Simulation::Opening opening) {
  if (opening_ || (keeper_ && (keeper_->is_busy() || !keeper_->may_leave()))) return;
  banner_->say("Opening " + name + "…");
  set_waiting(true);
  opening_ = std::make_unique<Simulation>();
  connect(opening_.get(), &Simulation::warned, banner_, &Banner::complain);
  connect(opening_.get(), &Simulation::opened, this, [this, runs] { move_in(runs); });
  connect(opening_.get(), &Simulation::refused, this, [this, name](const QString& cause) {
    opening_.reset();
    set_waiting(false);
    banner_->hide();
    // A cause that begins with the name need not have it said twice.
    show_fault(this, (cause.startsWith(name) ? "That" : name) + " cannot be opened.", cause);
  });
  opening_->open(setting_, std::move(opening));
}

void Window::set_waiting(bool is_waiting) {
  setCursor(is_waiting ? Qt::BusyCursor : Qt::ArrowCursor);
  // The old world has been given up, so work done in it now would be lost unasked.
  pages_->setEnabled(!is_waiting);
  menuBar()->setEnabled(!is_waiting);
}

void Window::close_world() {
  if (!desk_) return;
  workspace_->remember_layout();
  keeper_.reset();
  workspace_.reset();
  desk_->simulation().close();
  desk_.reset();
}

void Window::move_in(bool runs) {
  if (!opening_) return;
  close_world();
  set_waiting(false);
  banner_->drop_news();
  desk_ = std::make_unique<Desk>(std::move(opening_));
  workspace_ = std::make_unique<Workspace>(*desk_);
  keeper_ = std::make_unique<Keeper>(*desk_, workspace_->canvas());
  pages_->addWidget(workspace_.get());
  for (QMenu* menu : workspace_->menus()) menuBar()->insertMenu(help_->menuAction(), menu);
  connect(desk_.get(), &Desk::say, banner_, &Banner::say);
  connect(desk_.get(), &Desk::complain, banner_, &Banner::complain);
  connect(desk_.get(), &Desk::refuse, banner_, &Banner::refuse);
  connect(desk_.get(), &Desk::edit_sent, banner_, &Banner::drop_refusal);
  connect(desk_.get(), &Desk::changed, this, &Window::show_title);
  connect(desk_.get(), &Desk::restart, this, [this](const Scenario& scenario, std::uint64_t seed) {
    begin_opening(qt(scenario.name), true, [=](const Session::Setting& setting) {
      return Session::start(setting, scenario, seed);
    });
  });
  show_world(true);
  desk_->set_running(runs);
  if (const std::string& home = desk_->status().home; !home.empty()) note_recent_run(qt(home));
  if (!setting_.workshop.leftovers().empty())
    banner_->say("There is unsaved work to recover, under File > Gallery.");
}

void Window::show_start_page() {
  if (desk_) desk_->set_running(false);
  start_page_->stock(desk_ ? qt(desk_->status().name()) : "");
  show_world(false);
}

void Window::show_world(bool is_shown) {
  pages_->setCurrentWidget(is_shown ? static_cast<QWidget*>(workspace_.get()) : start_page_);
  for (QAction* action : world_actions_) action->setEnabled(is_shown);
  for (QMenu* menu : workspace_ ? workspace_->menus() : QList<QMenu*>()) {
    menu->setEnabled(is_shown);
    menu->menuAction()->setVisible(is_shown);
  }
  show_title();
}

void Window::show_title() {
  setWindowTitle(desk_ ? qt(desk_->status().name()) + "[*] - Biotope" : "Biotope");
  setWindowModified(desk_ && desk_->status().has_unsaved_work());
  filming_->setText(desk_ && desk_->is_filming() ? "Stop filming" : "Film…");
}

void Window::closeEvent(QCloseEvent* event) {
  // While another world opens, this one has been asked about already.
  if (keeper_ && !opening_ && (keeper_->is_busy() || !keeper_->may_leave())) {
    event->ignore();
    return;
  }
  QSettings().setValue("geometry", saveGeometry());
  opening_.reset();
  close_world();
}

void Window::dragEnterEvent(QDragEnterEvent* event) {
  if (event->mimeData()->urls().value(0).isLocalFile()) event->acceptProposedAction();
}

void Window::dropEvent(QDropEvent* event) {
  // Later, so that no question holds up the program that the file came from.
  QTimer::singleShot(
      0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] { open(path); });
}

}  // namespace biotope::viewer
