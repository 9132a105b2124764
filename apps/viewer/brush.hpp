#pragma once

#include "viewer/control.hpp"
#include "viewer/flat_canvas.hpp"
#include "viewer/kit.hpp"

namespace biotope::viewer {

/// Turns the mouse's way into the dabs of a world's tool. One stroke is undone as one.
class Brush final : public QObject, public Hand {
 public:
  Brush(Tool tool, const Form& options, Desk& desk, const FlatCanvas& canvas);

  void press(Point at, Qt::KeyboardModifiers keys) override;
  void drag(Point at) override;
  void release(Point at) override;
  void paint(QPainter& painter, std::optional<Point> mouse) const override;

 private:
  [[nodiscard]] double radius() const;
  void dab(Point at);

  Tool tool_;
  const Form& options_;
  Desk& desk_;
  const FlatCanvas& canvas_;
  std::optional<Point> last_;  ///< Of the stroke under way.
  bool has_edited_ = false;
  int dabs_waiting_ = 0;
};

}  // namespace biotope::viewer
