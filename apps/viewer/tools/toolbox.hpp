#pragma once

#include <QToolBar>
#include <memory>
#include <vector>

#include "viewer/canvas/canvas_3d.hpp"
#include "viewer/tools/selection_tool.hpp"
#include "viewer/worlds/world_ui.hpp"

class QActionGroup;
class QMenu;
class QStackedWidget;

namespace biotope::viewer {

/// The strip of tools, and the bar that shows the options of the active one.
class Toolbox : public QToolBar {
 public:
  /// Adds what can be done to a selection to the `edit` menu.
  Toolbox(const WorldUi& ui, WorldController& controller, Canvas& canvas, QMenu& edit);

  [[nodiscard]] QToolBar* options_bar() const { return options_bar_; }
  [[nodiscard]] QSize minimumSizeHint() const override;

 protected:
  /// In a low window the tools lose their names, so that none is hidden.
  void resizeEvent(QResizeEvent* event) override;

 private:
  void add_tool(const QString& name, const QIcon& icon, const QString& hint, QWidget* options,
                const std::function<void()>& activate);
  void add_look_tool(const QString& hint);
  void add_tools(const std::vector<BrushButton>& tools, WorldController& controller,
                 Canvas2d& canvas, QMenu& edit);
  void add_tools(const std::vector<Tool3d>& tools, WorldController& controller, Canvas3d& canvas,
                 QMenu& edit);
  void add_selection_tool(WorldController& controller, Canvas2d& canvas, QMenu& edit);

  Canvas& canvas_;
  QActionGroup* tools_;
  QToolBar* options_bar_;
  QStackedWidget* options_;
  std::vector<std::unique_ptr<MouseHandler2d>> handlers_2d_;
  std::vector<std::unique_ptr<MouseHandler3d>> handlers_3d_;
  int height_with_names_ = 0;
};

}  // namespace biotope::viewer
