#include "viewer/window.hpp"

#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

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
  menu.addAction("Gallery", {"Ctrl+N"}, this, [this] { show_start_page(); });
  menu.addAction("Open a file…", {"Ctrl+O"}, this, &Window::browse);
  menu.addAction("Open a run or a sweep…", {"Ctrl+Shift+O"}, this,
                 [this] { open(ask_for_folder(this, "Open the folder of a run or a sweep")); });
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
  QString patterns = "*.toml *.biotope run.sqlite sweep.json";
  for (const WorldKind& kind : setting_.kinds) {
    for (const std::string& extension : {kind.genome_extension, kind.script_extension}) {
      if (!extension.empty()) patterns += " *" + qt(extension);
    }
  }
  open(ask_for_file(this, "Open a file", "Biotope's files (" + patterns + ")"));
}

void Window::open(const QString& name, const Start& start) {
  if (name.isEmpty() || opening_) return;
  Viewable subject;
  QString genome;
  const std::optional<QString> fault = fault_of([&] {
    subject = Viewable::named(name.toStdString(), setting_.kinds);
    if (subject.type == Viewable::Type::genome) genome = qt(subject.text());
  });
  if (fault) return refuse_to_open(name, *fault);
  if (subject.type == Viewable::Type::sweep) return show_start_page(qt(subject.name));
  const auto opening = [=](const Session::Setting& setting) {
    if (!subject.starts_a_world()) return Session::open(setting, subject.name);
    return Session::start(setting, subject.scenario(setting.kinds, start.overrides), start.seed);
  };
  begin_opening(qt(subject.name), subject.starts_a_world() && !start.is_paused, opening, genome);
}

void Window::begin_opening(const QString& name, bool runs, Simulation::Opening opening,
                           const QString& genome) {
  if (opening_ || (keeper_ && (keeper_->is_busy() || !keeper_->may_leave()))) return;
  banner_->say("Opening " + name + "…");
  set_waiting(true);
  opening_ = std::make_unique<Simulation>();
  connect(opening_.get(), &Simulation::warned, banner_, &Banner::complain);
  connect(opening_.get(), &Simulation::opened, this,
          [this, runs, genome] { move_in(runs, genome); });
  connect(opening_.get(), &Simulation::refused, this, [this, name](const QString& cause) {
    opening_.reset();
    set_waiting(false);
    banner_->hide();
    refuse_to_open(name, cause);
  });
  opening_->open(setting_, std::move(opening));
}

void Window::refuse_to_open(const QString& name, const QString& cause) {
  // A cause that begins with the name need not have it said twice.
  show_fault(this, (cause.startsWith(name) ? "That" : name) + " cannot be opened.", cause);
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

void Window::move_in(bool runs, const QString& genome) {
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
  if (!genome.isEmpty()) Q_EMIT desk_->open_genome(genome);
  if (const std::string& home = desk_->status().home; !home.empty()) note_recent_run(qt(home));
  if (!setting_.workshop.leftovers().empty())
    banner_->say("There is unsaved work to recover, under File > Gallery.");
}

void Window::show_start_page(const QString& sweep) {
  if (desk_) desk_->set_running(false);
  start_page_->stock(desk_ ? qt(desk_->status().name()) : "", sweep);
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
