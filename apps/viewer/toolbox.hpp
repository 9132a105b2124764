#pragma once

#include <QToolBar>
#include <memory>
#include <vector>

#include "viewer/kit.hpp"
#include "viewer/selector.hpp"
#include "viewer/solid_canvas.hpp"

class QActionGroup;
class QMenu;
class QStackedWidget;

namespace biotope::viewer {

/// The strip of tools, and the bar that shows the options of the one in hand.
class Toolbox : public QToolBar {
 public:
  /// Adds what can be done to a selection to the `edit` menu.
  Toolbox(const Kit& kit, Desk& desk, Canvas& canvas, QMenu& edit);

  [[nodiscard]] QToolBar* options_bar() const { return options_bar_; }
  [[nodiscard]] QSize minimumSizeHint() const override;

 protected:
  /// In a low window the tools lose their names, so that none is hidden.
  void resizeEvent(QResizeEvent* event) override;

 private:
  void add_tool(const QString& name, const QIcon& icon, const QString& hint, QWidget* options,
                const std::function<void()>& take_up);
  void add_look(const QString& hint);
  void add_tools(const std::vector<Tool>& tools, Desk& desk, FlatCanvas& canvas, QMenu& edit);
  void add_tools(const std::vector<SolidTool>& tools, Desk& desk, SolidCanvas& canvas, QMenu& edit);
  void add_selector(Desk& desk, FlatCanvas& canvas, QMenu& edit);

  Canvas& canvas_;
  QActionGroup* tools_;
  QToolBar* options_bar_;
  QStackedWidget* options_;
  std::vector<std::unique_ptr<Hand>> hands_;
  std::vector<std::unique_ptr<SolidHand>> solid_hands_;
  int height_with_names_ = 0;
};

}  // namespace biotope::viewer
