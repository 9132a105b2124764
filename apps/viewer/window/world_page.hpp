#pragma once

#include <QMainWindow>

#include "viewer/canvas/canvas.hpp"
#include "viewer/worlds/world_ui.hpp"

class QLabel;

namespace biotope::viewer {

class FirstHints;

/// One open world: the canvas, with its bars and panels around it.
class WorldPage : public QMainWindow {
 public:
  explicit WorldPage(WorldController& controller);

  [[nodiscard]] Canvas& canvas() const { return *canvas_; }
  /// For the window's menu bar.
  [[nodiscard]] const QList<QMenu*>& menus() const { return menus_; }
  [[nodiscard]] bool opens_paused() const { return opens_paused_; }
  /// Null if the world has none.
  [[nodiscard]] QWidget* workshop() const { return workshop_.get(); }
  [[nodiscard]] bool takes_cards() const { return release_ != nullptr; }
  /// Around that pixel of the window, if it is on the world. May throw `InputError`.
  void release(const Attachment& genome, QPoint in_the_window) const;
  void show_hints_again() const;
  void remember_layout();

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void showEvent(QShowEvent* event) override;

 private:
  WorldPage(WorldController& controller, const WorldUi& ui);

  QDockWidget* add_panel(const QString& title, QWidget* panel, QMenu& view);
  /// By which panels are dragged and closed. They are left out to save room.
  void show_title_bars(bool are_shown);
  void reset_places();
  void raise_first_tabs();
  void reset_sizes();
  /// The width of the panels beside the world, and the height of those above and beneath it.
  [[nodiscard]] QSize panel_room() const;
  [[nodiscard]] QSize usual_panel_room() const;
  void note_panel_shares(QSize whole);
  /// Shrinks the panels to the shares that they had, though never below their usual size.
  void keep_panel_shares();
  void show_status();
  [[nodiscard]] QString layout_key() const;

  WorldController& controller_;
  Canvas* canvas_;
  QLabel* state_;
  std::unique_ptr<QWidget> workshop_;
  decltype(WorldUi::release) release_;
  FirstHints* hints_ = nullptr;
  QList<QMenu*> menus_;
  QList<QDockWidget*> beside_;
  QList<QDockWidget*> beneath_;
  QSizeF panel_shares_;
  bool opens_paused_ = false;
  bool has_been_shown_ = false;
};

}  // namespace biotope::viewer
