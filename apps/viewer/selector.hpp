#pragma once

#include "viewer/flat_canvas.hpp"

namespace biotope::viewer {

/// The hand that chooses things with a rectangle, and moves, copies and removes them.
class Selector final : public QObject, public Hand {
 public:
  Selector(Desk& desk, FlatCanvas& canvas);

  /// Whether the terrain within the rectangle goes with the things.
  void set_takes_terrain(bool takes_terrain);
  [[nodiscard]] bool has_any() const;
  void duplicate();
  void remove();
  void switch_to(bool is_on);
  void let_go();

  void press(Point at, Qt::KeyboardModifiers keys) override;
  void drag(Point at) override;
  void release(Point at) override;
  void paint(QPainter& painter, std::optional<Point> mouse) const override;

 private:
  enum class Motion { none, framing, adding, moving, copying };

  [[nodiscard]] Edit edit_of(std::string_view list) const;
  [[nodiscard]] Point carried() const { return {to_.x - from_.x, to_.y - from_.y}; }
  [[nodiscard]] bool is_in_frame(Point at) const;
  void carry(std::string_view list, Point by);
  void choose_framed(bool adds);

  Desk& desk_;
  FlatCanvas& canvas_;
  Motion motion_ = Motion::none;
  Point from_;
  Point to_;
  std::optional<Region> frame_;
  std::vector<Sighting> in_hand_;
  bool takes_terrain_ = false;
};

}  // namespace biotope::viewer
