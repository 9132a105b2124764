#pragma once

#include <QMainWindow>

#include "viewer/canvas.hpp"

class QLabel;

namespace biotope::viewer {

/// One open world: the canvas, with its bars and panels around it.
class Workspace : public QMainWindow {
 public:
  explicit Workspace(Desk& desk);

  [[nodiscard]] Canvas& canvas() const { return *canvas_; }
  /// For the window's menu bar.
  [[nodiscard]] const QList<QMenu*>& menus() const { return menus_; }
  void remember_layout() const;

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QDockWidget* add_panel(const QString& title, QWidget* panel, QMenu& view);
  /// By which panels are dragged and closed. They are left out to save room.
  void show_title_bars(bool are_shown);
  void reset_places();
  void reset_sizes();
  void show_status();
  [[nodiscard]] QString layout_key() const;

  Desk& desk_;
  Canvas* canvas_;
  QLabel* state_;
  QList<QMenu*> menus_;
  QList<QDockWidget*> beside_;
  QList<QDockWidget*> beneath_;
  bool has_been_shown_ = false;
};

}  // namespace biotope::viewer
