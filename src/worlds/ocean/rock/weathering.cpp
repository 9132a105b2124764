#include "ocean/rock/weathering.hpp"

#include <utility>
#include <vector>

namespace biotope::ocean {
namespace {

// Half the width of the narrowest crack and the thinnest blade that survive.
constexpr float narrowest_water = 3.5F;
constexpr float thinnest_rock = 2.5F;

/// Moves the outline outward by `distance`.
void swell(Sheet& sheet, float distance) {
  measure_distances(sheet, 12, Sides::joined);
  for (float& level : sheet.levels) level -= distance;
}

/// Keeps only the rock (or water) that is joined to the row `anchor`.
void keep_joined(Sheet& sheet, bool rock, int anchor) {
  std::vector<bool> reached(sheet.levels.size());
  std::vector<std::pair<int, int>> frontier;
  const auto visit = [&](int column, int row) {
    if (row < 0 || row >= sheet.rows) return;
    column = wrapped(column, sheet.columns);
    if (reached[sheet.index(column, row)] || (sheet.at(column, row) < 0) != rock) return;
    reached[sheet.index(column, row)] = true;
    frontier.emplace_back(column, row);
  };
  for (int column = 0; column < sheet.columns; ++column) visit(column, anchor);
  while (!frontier.empty()) {
    const auto [column, row] = frontier.back();
    frontier.pop_back();
    visit(column - 1, row);
    visit(column + 1, row);
    visit(column, row - 1);
    visit(column, row + 1);
  }
  for (std::size_t i = 0; i < reached.size(); ++i) {
    if (!reached[i] && (sheet.levels[i] < 0) == rock) sheet.levels[i] = rock ? 1.0F : -1.0F;
  }
}

}  // namespace

void weather(Sheet& sheet) {
  // Each is pruned while at its narrowest, so that what hangs by a thread goes too.
  swell(sheet, -thinnest_rock);
  keep_joined(sheet, true, 0);
  swell(sheet, thinnest_rock + narrowest_water);
  keep_joined(sheet, false, sheet.rows - 1);
  swell(sheet, -narrowest_water);
  keep_joined(sheet, true, 0);
  keep_joined(sheet, false, sheet.rows - 1);
}

}  // namespace biotope::ocean
