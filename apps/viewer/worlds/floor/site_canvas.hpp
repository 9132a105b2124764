#pragma once

#include <QWidget>
#include <functional>

#include "floor/site/site.hpp"

namespace biotope::viewer {

/// Removes all that stands on the outline.
void clear_site(Scenario& scenario);
/// For a new outline: removes doors and party walls, and keeps what still lies inside it.
void fit_site_to(const floors::Polygon& outline, Scenario& scenario);

/// Draws a scenario's outline, cores, exits and party walls, and changes them by the mouse.
class SiteCanvas final : public QWidget {
 public:
  enum class Tool { outline, move, stair, shaft, courtyard, entrance, exit, party_wall, erase };

  /// The scenario outlives it. `on_change` is called after each gesture that has changed that.
  SiteCanvas(Scenario& scenario, const Schema& schema, std::function<void()> on_change);

  void set_tool(Tool tool);
  /// Reads the outline from the scenario again, and brings all of it into view. Throws
  /// `InputError`.
  void reload();
  [[nodiscard]] QPointF on_screen(Point at) const;

 private:
  /// A point of the scenario that can be moved or erased. With no list, it is the entrance.
  struct Handle {
    std::string list;
    std::size_t entry = 0;
    const char* key = "";
  };

  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

  [[nodiscard]] double pixels_for_a_metre() const;
  [[nodiscard]] Point in_metres(QPointF at) const;
  /// Onto a corner that is near, or else onto the grid.
  [[nodiscard]] Point snapped(QPointF at) const;
  [[nodiscard]] std::vector<Handle> handles() const;
  [[nodiscard]] Settings& owner_of(const Handle& handle) const;
  [[nodiscard]] std::optional<Handle> handle_at(QPointF at) const;
  [[nodiscard]] QPolygonF rectangle(Point from, Point to) const;

  Settings& add_entry(const std::string& list);
  void add_corner(Point at);
  void take_outline(const std::vector<Point>& corners);
  void move_held_to(Point place);
  void add_span(Point from, Point to);
  void paint_grid(QPainter& painter) const;
  void paint_site(QPainter& painter) const;
  void paint_sides(QPainter& painter, const std::vector<Point>& corners) const;

  Scenario& scenario_;
  const Schema& schema_;
  std::function<void()> on_change_;
  std::vector<floors::Polygon> outline_;
  Tool tool_ = Tool::move;
  Point centre_;
  double metres_in_view_ = 30;
  std::vector<Point> new_corners_;  ///< Of an outline that is not closed yet.
  std::optional<Point> pressed_;
  std::optional<Handle> held_;
  Point held_at_;
  Point pointer_;
};

}  // namespace biotope::viewer
