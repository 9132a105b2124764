#pragma once

#include <QMainWindow>
#include <memory>

#include "lab/viewable.hpp"
#include "viewer/keeper.hpp"

class QStackedWidget;

namespace biotope::viewer {

class Banner;
class StartPage;
class Workspace;

/// How a scenario begins.
struct Start {
  std::uint64_t seed = 1;
  std::vector<std::string> overrides{};
  bool is_paused = false;
};

/// The start page, or one open world. Another takes its place only once that has opened.
class Window : public QMainWindow {
 public:
  /// The setting's watcher is not used.
  explicit Window(Session::Setting setting);
  ~Window() override;

  /// Takes what `biotope view` does. A saved world is always paused at first.
  void open(const QString& name, const Start& start = {});
  /// Null while no world is open.
  [[nodiscard]] Desk* desk() const { return desk_.get(); }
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
  void begin_opening(const QString& name, bool runs, Simulation::Opening opening,
                     const QString& genome = {});
  void move_in(bool runs, const QString& genome);
  void refuse_to_open(const QString& name, const QString& cause);
  void set_waiting(bool is_waiting);
  void close_world();
  /// With the runs of `sweep` at its top, if that names one.
  void show_start_page(const QString& sweep = {});
  void show_world(bool is_shown);
  void show_title();
  void browse();

  Session::Setting setting_;
  QStackedWidget* pages_;
  StartPage* start_page_;
  Banner* banner_;
  QMenu* help_ = nullptr;
  QAction* filming_ = nullptr;
  QList<QAction*> world_actions_;

  std::unique_ptr<Simulation> opening_;
  // In this order, since each uses those before it.
  std::unique_ptr<Desk> desk_;
  std::unique_ptr<Workspace> workspace_;
  std::unique_ptr<Keeper> keeper_;
};

}  // namespace biotope::viewer
