// A layout with walls and doors, in metres.
#pragma once

#include "floor/rules/layout_scorer.hpp"

namespace biotope::floors {

struct Wall {
  Point from;
  Point to;
  bool is_outer = false;
};

struct Door {
  std::size_t from = 0;  ///< The chamber nearer the entrance; 0 is outside.
  std::size_t into = 0;
  Point hinge;
  Point shut;  ///< Where its far edge is.
  Point open;
};

struct FloorPlan {
  Layout layout;            ///< With no gaps in its numbering.
  std::vector<Wall> walls;  ///< They stop at doors.
  std::vector<Door> doors;  ///< One into each chamber.
  /// For each chamber: it is valid, and so is all on the way to it from the entrance.
  std::vector<bool> is_reachable;
  std::vector<Point> middles;  ///< A place well inside each, for its label.
  std::vector<std::vector<std::size_t>> neighbours;
};

FloorPlan plan_of(Layout layout, const Outline& outline);

struct PlanMeasures {
  double rooms = 0;        ///< The valid ones.
  double on_corridor = 0;  ///< Their share.
  double fill = 0;         ///< Their mean.
  double corridor = 0;     ///< This and the next are shares of the floor.
  double reachable = 0;

  /// What a person would call a floor plan.
  [[nodiscard]] bool is_usable() const {
    return rooms >= 8 && on_corridor >= 0.7 && fill >= 0.9 && corridor <= 0.25 && reachable >= 0.9;
  }
};

PlanMeasures measures_of(const FloorPlan& plan, const Outline& outline);

/// The share of the first's inner walls that the second lacks.
double walls_apart(const Layout& one, const Layout& other, const Outline& outline);

// room_tidier.cpp
/// Halves oversized rooms, then moves the walls between rooms while the score rises. It never
/// touches a corridor. The search must not see this, or tidying would draw the plan and the cells
/// would idle.
Layout tidied(Layout layout, const Outline& outline, const FloorLaws& laws);

}  // namespace biotope::floors
