#include "viewer/window/main_window.hpp"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

#include "core/scenario/builtin_files.hpp"
#include "core/text/strings.hpp"
#include "lab/portraits/cards.hpp"
#include "system/files.hpp"
#include "viewer/library/creature_library.hpp"
#include "viewer/widgets/dialogs.hpp"
#include "viewer/widgets/message_banner.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/window/help_dialogs.hpp"
#include "viewer/window/manual_window.hpp"
#include "viewer/window/start_page.hpp"
#include "viewer/window/user_folders.hpp"
#include "viewer/window/world_page.hpp"

namespace biotope::viewer {

MainWindow::MainWindow(SessionOptions options)
    : options_(std::move(options)),
      pages_(new QStackedWidget),
      start_page_(new StartPage(options_.kinds, options_.autosave)),
      banner_(new MessageBanner(this)) {
  setCentralWidget(pages_);
  setAcceptDrops(true);
  pages_->addWidget(start_page_);
  add_file_menu();
  add_help_menu();
  connect(start_page_, &StartPage::chosen, this, [this](const QString& subject) { open(subject); });
  connect(start_page_, &StartPage::browsed, this, &MainWindow::browse);
  connect(start_page_, &StartPage::went_back, this, [this] { show_world(true); });
  restore_geometry();
  show_start_page();
}

MainWindow::~MainWindow() = default;

void MainWindow::restore_geometry() {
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

void MainWindow::add_file_menu() {
  QMenu& menu = *menuBar()->addMenu("&File");
  const auto for_a_world = [&](const QString& name, const QString& keys, const auto& callback) {
    return world_actions_.emplace_back(menu.addAction(name, keys, this, callback));
  };
  menu.addAction("Gallery", {"Ctrl+N"}, this, [this] { show_start_page(); });
  menu.addAction("Open a file…", {"Ctrl+O"}, this, &MainWindow::browse);
  menu.addAction("Open a run or a sweep…", {"Ctrl+Shift+O"}, this,
                 [this] { open(ask_for_folder(this, "Open the folder of a run or a sweep")); });
  menu.addSeparator();
  for_a_world("Save", "Ctrl+S", [this] { save_actions_->save(); });
  for_a_world("Save as…", "Ctrl+Shift+S", [this] { save_actions_->save(true); });
  for_a_world("Save a snapshot…", "Ctrl+Alt+S", [this] { save_actions_->save_snapshot(); });
  for_a_world("Save as a scenario…", "Ctrl+E", [this] { save_actions_->save_scenario(); });
  for_a_world("Share as a web page…", "Ctrl+Shift+E", [this] { save_actions_->share_page(); });
  menu.addSeparator();
  for_a_world("Screenshot…", "F12", [this] { save_actions_->save_picture(); });
  filming_ = for_a_world("Film", "Ctrl+R",
                         [this] { save_actions_->set_filming(!controller_->is_filming()); });
  menu.addSeparator();
  menu.addAction("Full screen", {"F11"}, this,
                 [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
  menu.addAction("Quit", {"Ctrl+Q"}, this, &MainWindow::close);
}

void MainWindow::add_help_menu() {
  help_ = menuBar()->addMenu("&Help");
  help_->addAction("Keys", {"F1"}, this, [this] { show_keys(this, *menuBar()); });
  help_->addAction("Manual", {"F2"}, this, [this] { show_manual(this, "README.md"); });
  help_->addAction("The DNA language", {"F3"}, this,
                   [this] { show_manual(this, "worlds/ocean/dna.md#the-language"); });
  hints_ =
      help_->addAction("Show the hints again", this, [this] { world_page_->show_hints_again(); });
  help_->addAction("About Biotope", this, [this] { show_about(this); });
}

void MainWindow::browse() {
  QString patterns = "*.toml *.biotope *.png run.sqlite sweep.json *" + qt(design_extension);
  for (const WorldKind& kind : options_.kinds) {
    for (const std::string& extension : {kind.genome_extension, kind.script_extension}) {
      if (!extension.empty()) patterns += " *" + qt(extension);
    }
  }
  open(ask_for_file(this, "Open a file", "Biotope's files (" + patterns + ")"));
}

void MainWindow::open(const QString& name, const StartOptions& start) {
  if (name.isEmpty() || opening_) return;
  ViewTarget subject;
  QString genome;
  const std::optional<QString> fault = error_of([&] {
    subject = ViewTarget::named(name.toStdString(), options_.kinds);
    if (subject.type == ViewTargetType::genome) genome = qt(subject.text());
  });
  if (fault) return refuse_to_open(name, *fault);
  if (subject.type == ViewTargetType::sweep) return show_start_page(qt(subject.name));
  const auto opening = [=](const SessionOptions& options) {
    if (!subject.starts_a_world()) return Session::open(options, subject.name);
    return Session::start(options, subject.scenario(options.kinds, start.overrides), start.seed);
  };
  begin_opening(qt(subject.name), subject.starts_a_world() && !start.is_paused, opening, genome);
}

void MainWindow::begin_opening(const QString& name, bool runs,
                               SimulationThread::SessionFactory opening, const QString& genome) {
  if (opening_ || (save_actions_ && (save_actions_->is_busy() || !save_actions_->may_leave())))
    return;
  banner_->inform("Opening " + name + "…");
  set_waiting(true);
  opening_ = std::make_unique<SimulationThread>();
  connect(opening_.get(), &SimulationThread::warned, banner_, &MessageBanner::report_error);
  connect(opening_.get(), &SimulationThread::opened, this,
          [this, runs, genome] { show_opened_world(runs, genome); });
  connect(opening_.get(), &SimulationThread::refused, this, [this, name](const QString& cause) {
    opening_.reset();
    set_waiting(false);
    banner_->hide();
    refuse_to_open(name, cause);
  });
  opening_->open(options_, std::move(opening));
}

void MainWindow::refuse_to_open(const QString& name, const QString& cause) {
  // A cause that begins with the name need not have it said twice.
  show_error(this, (cause.startsWith(name) ? "That" : name) + " cannot be opened.", cause);
}

void MainWindow::set_waiting(bool is_waiting) {
  setCursor(is_waiting ? Qt::BusyCursor : Qt::ArrowCursor);
  // The old world has been given up, so work done in it now would be lost unasked.
  pages_->setEnabled(!is_waiting);
  menuBar()->setEnabled(!is_waiting);
}

void MainWindow::close_world() {
  if (!controller_) return;
  world_page_->remember_layout();
  save_actions_.reset();
  world_page_.reset();
  controller_->simulation().close();
  controller_.reset();
}

void MainWindow::show_opened_world(bool runs, const QString& genome) {
  if (!opening_) return;
  close_world();
  set_waiting(false);
  banner_->hide_information();
  controller_ = std::make_unique<WorldController>(std::move(opening_));
  world_page_ = std::make_unique<WorldPage>(*controller_);
  save_actions_ = std::make_unique<SaveActions>(*controller_, world_page_->canvas());
  pages_->addWidget(world_page_.get());
  if (QWidget* workshop = world_page_->workshop()) pages_->addWidget(workshop);
  connect(controller_.get(), &WorldController::show_workshop, this, &MainWindow::show_workshop);
  for (QMenu* menu : world_page_->menus()) menuBar()->insertMenu(help_->menuAction(), menu);
  connect(controller_.get(), &WorldController::inform, banner_, &MessageBanner::inform);
  connect(controller_.get(), &WorldController::report_error, banner_, &MessageBanner::report_error);
  connect(controller_.get(), &WorldController::report_refusal, banner_,
          &MessageBanner::report_refusal);
  connect(controller_.get(), &WorldController::edit_sent, banner_, &MessageBanner::hide_refusal);
  connect(controller_.get(), &WorldController::changed, this, &MainWindow::show_title);
  connect(controller_.get(), &WorldController::restart, this,
          [this](const Scenario& scenario, std::uint64_t seed) {
            begin_opening(qt(scenario.name), true, [=](const SessionOptions& options) {
              return Session::start(options, scenario, seed);
            });
          });
  show_world(true);
  controller_->set_running(runs && !world_page_->opens_paused());
  if (!genome.isEmpty()) Q_EMIT controller_->open_genome(genome);
  if (const std::string& home = controller_->status().home; !home.empty())
    note_recent_run(qt(home));
  if (!options_.autosave.unsaved_runs().empty())
    banner_->inform("There is unsaved work to recover, under File > Gallery.");
}

void MainWindow::show_start_page(const QString& sweep) {
  if (controller_) controller_->set_running(false);
  start_page_->rebuild(controller_ ? qt(controller_->status().name()) : "", sweep);
  show_world(false);
}

void MainWindow::show_workshop(bool is_shown) {
  if (is_shown == (pages_->currentWidget() == world_page_->workshop())) return;
  if (is_shown) was_running_ = controller_->is_running();
  controller_->set_running(!is_shown && was_running_);
  show_world(!is_shown);
  if (is_shown) pages_->setCurrentWidget(world_page_->workshop());
  banner_->hide_information();
}

void MainWindow::show_world(bool is_shown) {
  pages_->setCurrentWidget(is_shown ? static_cast<QWidget*>(world_page_.get()) : start_page_);
  for (QAction* action : world_actions_) action->setEnabled(is_shown);
  hints_->setEnabled(is_shown && world_page_->workshop() != nullptr);
  for (QMenu* menu : world_page_ ? world_page_->menus() : QList<QMenu*>()) {
    menu->setEnabled(is_shown);
    menu->menuAction()->setVisible(is_shown);
  }
  show_title();
}

void MainWindow::show_title() {
  setWindowTitle(controller_ ? qt(controller_->status().name()) + "[*] - Biotope" : "Biotope");
  setWindowModified(controller_ && controller_->status().has_unsaved_work());
  filming_->setText(controller_ && controller_->is_filming() ? "Stop filming" : "Film…");
}

void MainWindow::closeEvent(QCloseEvent* event) {
  // While another world opens, this one has been asked about already.
  if (save_actions_ && !opening_ && (save_actions_->is_busy() || !save_actions_->may_leave())) {
    event->ignore();
    return;
  }
  QSettings().setValue("geometry", saveGeometry());
  opening_.reset();
  close_world();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (event->mimeData()->urls().value(0).isLocalFile()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  // Later, so that no question holds up the program that the file came from.
  QTimer::singleShot(0, this,
                     [this, path = event->mimeData()->urls().value(0).toLocalFile(),
                      at = event->position().toPoint()] {
                       if (!release_dropped(path, at)) open(path);
                     });
}

bool MainWindow::release_dropped(const QString& path, QPoint at) {
  const std::string name = path.toStdString();
  if (!world_page_ || opening_ || !world_page_->takes_cards() ||
      pages_->currentWidget() == start_page_)
    return false;
  if (path.endsWith(qt(design_extension), Qt::CaseInsensitive)) {
    const std::optional<QString> fault = error_of([&] {
      const QString design = qt(read_text_file(name));
      show_workshop(true);
      Q_EMIT controller_->open_design(design);
    });
    if (fault) refuse_to_open(path, *fault);
    return true;
  }
  Attachment file;
  CreatureCard card;
  // Opening will say what is wrong with any other picture, or find the run that it belongs to.
  if (!is_a_png_file(name) || error_of([&] {
        card = read_card(file = {name, read_file(name)});
      }) ||
      card.world != controller_->kind().name)
    return false;
  const std::optional<QString> fault = error_of([&] {
    const std::string stem = QFileInfo(path).completeBaseName().toStdString();
    world_page_->release({stem, card.genome_text()}, at);
    show_workshop(false);
    banner_->inform("Released ten of " + qt(excerpt(card.name)) +
                    ". The card is kept in the workshop's library.");
    keep_in_library(controller_->kind(), card.name, ".png", file.bytes);
  });
  if (fault) banner_->report_error(*fault);
  return true;
}

}  // namespace biotope::viewer
