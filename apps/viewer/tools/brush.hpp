#pragma once

#include "viewer/canvas/canvas_2d.hpp"
#include "viewer/widgets/parameter_control.hpp"
#include "viewer/worlds/world_ui.hpp"

namespace biotope::viewer {

/// Turns the mouse's path into the dabs of a world's tool. One stroke is undone as one.
class Brush final : public QObject, public MouseHandler2d {
 public:
  Brush(BrushTool tool, const ParameterForm& options, WorldController& controller,
        const Canvas2d& canvas);

  void press(Point at, Qt::KeyboardModifiers keys) override;
  void drag(Point at) override;
  void release(Point at) override;
  void paint(QPainter& painter, std::optional<Point> mouse) const override;

 private:
  [[nodiscard]] double radius() const;
  void dab(Point at);

  BrushTool tool_;
  const ParameterForm& options_;
  WorldController& controller_;
  const Canvas2d& canvas_;
  std::optional<Point> last_;  ///< Of the stroke under way.
  bool has_edited_ = false;
  int dabs_waiting_ = 0;
};

}  // namespace biotope::viewer
