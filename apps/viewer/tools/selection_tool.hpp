#pragma once

#include "viewer/canvas/canvas_2d.hpp"

namespace biotope::viewer {

/// Chooses things with a rectangle, and moves, copies and removes them.
class SelectionTool final : public QObject, public MouseHandler2d {
 public:
  SelectionTool(WorldController& controller, Canvas2d& canvas);

  /// Whether the terrain within the rectangle goes with the things.
  void set_takes_terrain(bool takes_terrain);
  [[nodiscard]] bool has_any() const;
  void duplicate();
  void remove();
  void switch_to(bool is_on);
  void select_nothing();

  void press(Point at, Qt::KeyboardModifiers keys) override;
  void drag(Point at) override;
  void release(Point at) override;
  void paint(QPainter& painter, std::optional<Point> mouse) const override;

 private:
  enum class Motion { none, selecting, adding, moving, copying };

  [[nodiscard]] Edit edit_of(std::string_view list) const;
  [[nodiscard]] Point drag_offset() const { return {to_.x - from_.x, to_.y - from_.y}; }
  [[nodiscard]] bool is_in_rectangle(Point at) const;
  void move_or_copy(std::string_view list, Point by);
  void choose_in_rectangle(bool adds);

  WorldController& controller_;
  Canvas2d& canvas_;
  Motion motion_ = Motion::none;
  Point from_;
  Point to_;
  std::optional<Region> rectangle_;
  std::vector<ObjectLocation> dragged_;
  bool takes_terrain_ = false;
};

}  // namespace biotope::viewer
