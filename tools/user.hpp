#pragma once

#include <QTemporaryDir>
#include <deque>
#include <functional>
#include <memory>

#include "viewer/flat_canvas.hpp"
#include "viewer/solid_canvas.hpp"
#include "viewer/window.hpp"

namespace biotope::viewer {

/// Works the real window with mouse and keys, for the tests, the benchmark and the manual's
/// pictures. It has settings and a workshop of its own. What it waits for in vain, it throws.
class User : public QObject {
 public:
  explicit User(std::span<const WorldKind> kinds, QSize size = {1366, 740});
  ~User() override;

  [[nodiscard]] Window& window() const { return *window_; }
  [[nodiscard]] Desk& desk() const { return *window_->desk(); }
  [[nodiscard]] Canvas& canvas() const { return find<Canvas>("canvas"); }
  [[nodiscard]] const Viewpoint& viewpoint() const {
    return find<FlatCanvas>("canvas").viewpoint();
  }
  [[nodiscard]] SolidCanvas& solid_canvas() const { return find<SolidCanvas>("canvas"); }
  /// In a folder that goes when the user does.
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
  void settle() const;
  void run_to(std::uint64_t step) const;
  [[nodiscard]] std::uint64_t hash() const;
  void look_into(const std::function<void(const World&)>& look) const;

  /// As in "Ctrl+Z".
  void press(const QString& keys) const;
  void type(const QString& text) const;
  void click(const QWidget& widget, std::optional<QPoint> at = {}) const;
  /// By its text; one that can be seen.
  void click(const QString& button) const;
  void click(Point in_the_world) const;
  /// Where a place in a world of three dimensions is on the canvas.
  [[nodiscard]] QPoint pixel_of(Place at) const;
  /// Of the parts in plain sight whose inspections' titles start so, the nearest to the eye.
  [[nodiscard]] QPoint pixel_of_part(const std::string& title) const;
  void drag(const QWidget& widget, const QList<QPoint>& way, Qt::KeyboardModifiers keys = {}) const;
  void drag(const std::vector<Point>& way, Qt::KeyboardModifiers keys = {}) const;
  void scroll(Point at, int notches) const;
  void scroll_over(QPoint on_the_canvas, int notches) const;
  /// Types into the control of that name that can be seen.
  void fill_in(const QString& control, const QString& text) const;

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
  std::unique_ptr<Window> window_;
  QTimer vigil_;
};

}  // namespace biotope::viewer
