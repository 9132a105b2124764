#pragma once

#include <QToolBar>

#include "viewer/canvas/canvas.hpp"

class QMenu;

namespace biotope::viewer {

struct WorldUi;

/// The bar and the menus for running, looking, and moving through time.
class MainToolBar : public QToolBar {
 public:
  struct Menus {
    QMenu* edit;
    QMenu* time;
    QMenu* view;
  };

  /// A world that is young starts on a `NewsTour`.
  MainToolBar(WorldController& controller, Canvas& canvas, const Menus& menus, const WorldUi& ui);

  /// Those that belong beside the timeline.
  [[nodiscard]] const QList<QAction*>& timeline_actions() const { return timeline_actions_; }

 private:
  void add_running(QMenu& menu);
  void add_speed(QMenu& menu);
  void add_time_travel(QMenu& menu);
  void add_undo(QMenu& menu);
  void add_view_actions(QMenu& menu, Canvas& canvas);
  void add_colourings(QMenu& menu);
  void add_overlays(QMenu& menu);

  WorldController& controller_;
  QList<QAction*> timeline_actions_;
};

}  // namespace biotope::viewer
