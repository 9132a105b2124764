#include <utility>
#include <vector>

#include "ocean/rock/level_grid.hpp"

namespace biotope::ocean {
namespace {

// Half the width of the narrowest crack and the thinnest blade that survive.
constexpr float narrowest_water = 3.5F;
constexpr float thinnest_rock = 2.5F;

/// Moves the outline outward by `distance`.
void dilate(LevelGrid& grid, float distance) {
  measure_distances(grid, 12, Sides::joined);
  for (float& level : grid.levels) level -= distance;
}

/// Keeps only the rock (or water) that is joined to the row `anchor`.
void keep_joined(LevelGrid& grid, bool rock, int anchor) {
  std::vector<bool> reached(grid.levels.size());
  std::vector<std::pair<int, int>> frontier;
  const auto visit = [&](int column, int row) {
    if (row < 0 || row >= grid.rows) return;
    column = wrapped(column, grid.columns);
    if (reached[grid.index(column, row)] || (grid.at(column, row) < 0) != rock) return;
    reached[grid.index(column, row)] = true;
    frontier.emplace_back(column, row);
  };
  for (int column = 0; column < grid.columns; ++column) visit(column, anchor);
  while (!frontier.empty()) {
    const auto [column, row] = frontier.back();
    frontier.pop_back();
    visit(column - 1, row);
    visit(column + 1, row);
    visit(column, row - 1);
    visit(column, row + 1);
  }
  for (std::size_t i = 0; i < reached.size(); ++i) {
    if (!reached[i] && (grid.levels[i] < 0) == rock) grid.levels[i] = rock ? 1.0F : -1.0F;
  }
}

}  // namespace

void remove_slivers(LevelGrid& grid) {
  // Each is pruned while at its narrowest, so that what hangs by a thread goes too.
  dilate(grid, -thinnest_rock);
  keep_joined(grid, true, 0);
  dilate(grid, thinnest_rock + narrowest_water);
  keep_joined(grid, false, grid.rows - 1);
  dilate(grid, -narrowest_water);
  keep_joined(grid, true, 0);
  keep_joined(grid, false, grid.rows - 1);
}

}  // namespace biotope::ocean
