#pragma once

#include <cstddef>
#include <vector>

#include "core/parameters/parameters.hpp"

namespace biotope::ocean {

/// `index` wrapped into 0 to `count - 1`.
inline int wrapped(int index, int count) { return (index % count + count) % count; }

/// The distance from `at` to the nearest point between `from` and `to`.
double distance_to_segment(Point at, Point from, Point to);

/// Rock while it is being worked on: a grid of levels, negative inside rock. The outline lies
/// where the levels, interpolated, are zero.
struct LevelGrid {
  LevelGrid(int column_count, int row_count, Point sample_spacing, float level);

  [[nodiscard]] std::size_t index(int column, int row) const {
    return static_cast<std::size_t>(row) * columns + column;
  }
  [[nodiscard]] float at(int column, int row) const { return levels[index(column, row)]; }
  float& at(int column, int row) { return levels[index(column, row)]; }
  [[nodiscard]] Point place(int column, int row) const {
    return {column * spacing.x, row * spacing.y};
  }

  int columns;
  int rows;
  Point spacing;
  std::vector<float> levels;
};

enum class Sides { open, joined };

/// Replaces every level by its signed distance to the outline, clamped to `reach`, in linear time.
/// Where two sides are joined, the first column or row follows the last.
void measure_distances(LevelGrid& grid, double reach, Sides left_and_right,
                       Sides top_and_bottom = Sides::open);

/// The same for a grid that covers a sea. If y wraps, its first and last rows lie in one place,
/// and there is rock wherever either has any.
void measure_whole_sea(LevelGrid& grid, double reach, bool wraps_y);

/// Makes generated rock fit for the fluid: fills narrow cracks, wears away thin blades, and
/// removes islands and sealed pockets of water. The grid's sides are joined.
void remove_slivers(LevelGrid& grid);

}  // namespace biotope::ocean
