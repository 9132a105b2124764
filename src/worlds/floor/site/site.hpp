// What a plan for a brief cannot change: the true outline, its cores and its exits.
#pragma once

#include <string>

#include "core/scenario/scenario.hpp"
#include "floor/outline/polygon.hpp"
#include "floor/site/shapes.hpp"

namespace biotope::floors {

inline constexpr int door_width = 900;
/// The wall that a door needs, with its frame. Rooms that share as much adjoin.
inline constexpr int door_wall = 1100;
/// The wall that is left on each side of a window.
inline constexpr int pier = 300;

/// The building's own axes, which follow most of its walls.
struct BuildingAxes {
  [[nodiscard]] Position position_of(Point in_scenario) const;
  /// In metres along the scenario's axes, from `origin`.
  [[nodiscard]] Point offset_of(Position at) const;
  [[nodiscard]] Point in_scenario(Position at) const;
  [[nodiscard]] std::vector<Point> in_scenario(const Corners& corners) const;

  Point origin;
  Point along{1, 0};
};

/// The floor is on its left.
struct OuterWall {
  [[nodiscard]] bool is_slanting() const { return from[0] != to[0] && from[1] != to[1]; }
  [[nodiscard]] double length() const { return distance(from, to); }
  [[nodiscard]] Rectangle bounds() const { return Rectangle::spanning(from, to); }
  [[nodiscard]] Position at(double millimetres) const;
  /// That deep toward the outside, from a place on it.
  [[nodiscard]] Position behind(Position place, double depth) const;
  /// How far along it the point nearest to this one lies.
  [[nodiscard]] double nearest(Position point) const;
  /// One axis of the direction into the floor, as long as the wall.
  [[nodiscard]] int inward(int axis) const { return axis == 0 ? from[1] - to[1] : to[0] - from[0]; }
  /// The stretch that lies in a rectangle or on its sides, if any does.
  [[nodiscard]] std::optional<OuterWall> within(const Rectangle& rectangle) const;
  /// The same, but nothing if the rectangle only touches it from outdoors.
  [[nodiscard]] std::optional<OuterWall> around(const Rectangle& rectangle) const;
  /// The widest window that it has room for.
  [[nodiscard]] double window_room() const;

  Position from{};
  Position to{};
  bool is_blind = false;  ///< A party wall, or one that another wall stands close behind.
  /// At its two ends. Where a curve goes on, so may a window, and there is none.
  std::array<int, 2> piers{pier, pier};
};

/// A stair, lift or shaft.
struct Core {
  std::string name;
  Rectangle rectangle;
  bool is_exit = false;
  bool has_door = true;
};

/// Where a corridor can start: a line as long as it is wide, and the way that it leads.
struct CorridorStart {
  Rectangle line;
  int axis = 0;
  int way = 1;
};

struct Exit {
  OuterWall door;
  CorridorStart start;
};

struct Site {
  /// Of the floor in a rectangle, in square metres.
  [[nodiscard]] double area_in(const Rectangle& rectangle) const;
  /// Whether all of it is floor.
  [[nodiscard]] bool holds(const Rectangle& rectangle) const {
    return area_in(rectangle) > rectangle.area() - 1e-4;
  }
  /// The widest windows that fit in the outer walls of a rectangle, together.
  [[nodiscard]] double window_room(const Rectangle& rectangle) const;
  /// A large rectangle of floor in one that slanting walls may cut. Nothing if they may cut it in
  /// two, or leave it a long arm.
  [[nodiscard]] std::optional<Rectangle> clear_part(const Rectangle& rectangle) const;
  /// The part of a wall between two spaces that has floor on both sides. It may be empty.
  [[nodiscard]] Rectangle indoor_part(Rectangle wall) const;
  /// The length of such wall between two rectangles.
  [[nodiscard]] int shared_wall(const Rectangle& one, const Rectangle& other) const;
  /// The front door, or the core by which the floor is entered.
  [[nodiscard]] Rectangle entrance() const {
    return entrance_core ? cores[*entrance_core].rectangle : exits.front().door.bounds();
  }

  BuildingAxes axes;
  Shape shape;
  Rectangle bounds;
  std::vector<OuterWall> walls;
  std::vector<Position> inner_corners;  ///< Those that jut into the floor.
  bool has_slanting_walls = false;
  /// Those that leave the outline as it is: for each axis, whether it is reversed.
  std::vector<std::array<bool, 2>> symmetries;
  std::vector<Core> cores;
  /// The front door comes first. A floor that is entered by a stair may have none.
  std::vector<Exit> exits;
  std::optional<std::size_t> entrance_core;
  int corridor_width = 0;
  double area = 0;  ///< In square metres, without the cores.
};

// site_reader.cpp
/// `outline` is as `read_polygons` gives it. Throws `InputError`.
Site read_site(const Scenario& scenario, const std::vector<Polygon>& outline);
BuildingAxes axes_of(const Polygon& outline);

}  // namespace biotope::floors
