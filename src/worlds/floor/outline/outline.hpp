// The area that a plan must fill. The namespace is not `floor`, which the C library has taken.
#pragma once

#include <array>

#include "core/scenario/scenario.hpp"
#include "floor/outline/polygon.hpp"

namespace biotope::floors {

inline constexpr std::size_t most_cells = 2500;

/// A grid, row by row from the bottom, with a ring of outside cells round it.
struct Outline {
  struct FloorCell {
    int at = 0;       ///< Its place in the grid.
    int along = 1;    ///< The step to a neighbour along the wing: 1 or `columns`.
    float depth = 0;  ///< From 0 at the outer wall to 1 where it is furthest from it.
  };

  [[nodiscard]] std::size_t size() const { return is_floor.size(); }
  [[nodiscard]] std::array<int, 4> steps() const { return {1, -1, columns, -columns}; }
  /// In metres, from the lower left corner of the outline's bounding box.
  [[nodiscard]] Point centre_of(int at) const {
    const int row = at / columns;
    return {(at % columns - 0.5) * metres, (row - 0.5) * metres};
  }
  /// The same place as the scenario counts, so that an export lies on the user's own drawing.
  [[nodiscard]] Point in_scenario(Point at) const { return {origin.x + at.x, origin.y + at.y}; }
  /// The place in the grid under a point, or an outside one if the point is off the grid.
  [[nodiscard]] int place_of(Point at) const;
  [[nodiscard]] Point extent() const { return {(columns - 2) * metres, (rows - 2) * metres}; }

  int columns = 0;
  int rows = 0;
  double metres = 1;           ///< The side of a cell.
  Point origin;                ///< The lower left corner, as the scenario counts.
  bool is_from_a_dxf = false;  ///< Its origin is then saved, so that it opens without GDAL.
  std::vector<std::uint8_t> is_floor;
  std::vector<FloorCell> cells;  ///< Of the floor.
  int entrance = 0;              ///< The outside cell before the front door.
  int hall = 0;                  ///< The cell behind it.
  /// The floor's cells by their distance from the hall, and for each place the next on the way
  /// there.
  std::vector<int> from_the_hall;
  std::vector<int> toward_the_hall;
};

/// Throws `InputError` for one that is empty, in pieces or too large, or that crosses itself.
Outline read_outline(const Scenario& scenario);

/// The true outline, and then any holes in it, as the scenario counts. Throws `InputError`.
std::vector<Polygon> read_polygons(const Scenario& scenario);

void save_outline(const Outline& outline, StateWriter& writer);
/// The cells that a saved search has run on, however the scenario would be cut into cells today.
Outline load_outline(const Scenario& scenario, const StateReader& reader);

}  // namespace biotope::floors
