#pragma once

#include <QMainWindow>
#include <memory>

#include "lab/loading/view_target.hpp"
#include "viewer/window/save_actions.hpp"

class QStackedWidget;

namespace biotope::viewer {

class MessageBanner;
class StartPage;
class WorldPage;

/// How a scenario begins.
struct StartOptions {
  std::uint64_t seed = 1;
  std::vector<std::string> overrides{};
  bool is_paused = false;
};

/// The start page, or one open world. Another takes its place only once that has opened.
class MainWindow : public QMainWindow {
 public:
  /// The options' listener is not used.
  explicit MainWindow(SessionOptions options);
  ~MainWindow() override;

  /// Takes what `biotope view` does. A saved world is always paused at first.
  void open(const QString& name, const StartOptions& start = {});
  /// Null while no world is open.
  [[nodiscard]] WorldController* controller() const { return controller_.get(); }
  [[nodiscard]] bool is_opening() const { return opening_ != nullptr; }

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void add_file_menu();
  void add_help_menu();
  void restore_geometry();
  /// Once the world is open, it `runs` or not, and `genome`, if any, is put into its editor.
  void begin_opening(const QString& name, bool runs, SimulationThread::SessionFactory opening,
                     const QString& genome = {});
  void show_opened_world(bool runs, const QString& genome);
  void refuse_to_open(const QString& name, const QString& cause);
  void set_waiting(bool is_waiting);
  void close_world();
  /// With the runs of `sweep` at its top, if that names one.
  void show_start_page(const QString& sweep = {});
  void show_world(bool is_shown);
  void show_workshop(bool is_shown);
  /// Returns false unless the file is a card or a design that the open world takes.
  bool release_dropped(const QString& path, QPoint at);
  void show_title();
  void browse();

  SessionOptions options_;
  QStackedWidget* pages_;
  StartPage* start_page_;
  MessageBanner* banner_;
  QMenu* help_ = nullptr;
  QAction* filming_ = nullptr;
  QAction* hints_ = nullptr;
  QList<QAction*> world_actions_;
  bool was_running_ = false;  ///< When the workshop was opened.

  std::unique_ptr<SimulationThread> opening_;
  // In this order, since each uses those before it.
  std::unique_ptr<WorldController> controller_;
  std::unique_ptr<WorldPage> world_page_;
  std::unique_ptr<SaveActions> save_actions_;
};

}  // namespace biotope::viewer
