#pragma once

#include <QTemporaryDir>
#include <deque>
#include <functional>
#include <memory>

#include "viewer/canvas/canvas_2d.hpp"
#include "viewer/canvas/canvas_3d.hpp"
#include "viewer/window/main_window.hpp"

namespace biotope::viewer {

/// Works the real window with mouse and keys, for the tests, the benchmark and the manual's
/// pictures. It has settings and an autosave folder of its own. It throws if a wait times out.
class WindowDriver : public QObject {
 public:
  explicit WindowDriver(std::span<const WorldKind> kinds, QSize size = {1366, 740});
  ~WindowDriver() override;

  [[nodiscard]] MainWindow& window() const { return *window_; }
  [[nodiscard]] WorldController& controller() const { return *window_->controller(); }
  [[nodiscard]] Canvas& canvas() const { return find<Canvas>("canvas"); }
  [[nodiscard]] const Viewport& viewport() const { return find<Canvas2d>("canvas").viewport(); }
  [[nodiscard]] Canvas3d& canvas_3d() const { return find<Canvas3d>("canvas"); }
  /// In a folder that is deleted with the driver.
  [[nodiscard]] QString path(const QString& name) const { return home_.filePath(name); }
  template <class Widget>
  [[nodiscard]] Widget& find(const QString& name) const {
    return dynamic_cast<Widget&>(named(name));
  }

  Engine engine;  ///< For the windows that `start_again` opens.

  /// Drops the window as a crash would, unless it was closed, and starts another.
  void start_again(QSize size = {});
  /// And leaves it paused, at step 0 if it is a scenario.
  void open(const QString& scenario_or_saved, const std::vector<std::string>& overrides = {});
  static void wait_until(const std::function<bool()>& is_so, const char* what);
  /// Until the world has done all that it was told, and the window shows it.
  void wait_until_idle() const;
  void run_to(std::uint64_t step) const;
  [[nodiscard]] std::uint64_t hash() const;
  void read_world(const std::function<void(const World&)>& look) const;

  /// As in "Ctrl+Z".
  void press(const QString& keys) const;
  void type(const QString& text) const;
  void click(const QWidget& widget, std::optional<QPoint> at = {}) const;
  /// By its text; one that can be seen.
  void click(const QString& button) const;
  void click(Point in_the_world) const;
  /// Where a place in a world of three dimensions is on the canvas.
  [[nodiscard]] QPoint pixel_of(Point3f at) const;
  /// Of the parts in plain sight whose inspections' titles start so, the nearest to the eye.
  [[nodiscard]] QPoint pixel_of_part(const std::string& title) const;
  void drag(const QWidget& widget, const QList<QPoint>& way, Qt::KeyboardModifiers keys = {}) const;
  void drag(const std::vector<Point>& way, Qt::KeyboardModifiers keys = {}) const;
  void scroll(Point at, int notches) const;
  void scroll_over(QPoint on_the_canvas, int notches) const;
  /// Types into the control of that name that can be seen.
  void fill_in(const QString& control, const QString& text) const;
  /// Chooses from the menu of that name, with the arrow keys.
  void pick(const QString& control, const QString& choice) const;

  /// What to do with the dialogs that come next, in turn: the button to click, or in a file dialog
  /// the path to type. One that is not foreseen is cancelled.
  std::deque<QString> answers;
  /// The words of each message box so far.
  QStringList messages;

 private:
  [[nodiscard]] QWidget& named(const QString& name) const;
  [[nodiscard]] QPoint on_canvas(Point at) const;
  void answer_dialog();

  std::span<const WorldKind> kinds_;
  QTemporaryDir home_;
  std::unique_ptr<MainWindow> window_;
  QTimer dialog_timer_;
};

}  // namespace biotope::viewer
