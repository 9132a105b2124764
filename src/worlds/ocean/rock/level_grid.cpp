#include "ocean/rock/level_grid.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace biotope::ocean {
namespace {

double squared_distance(Point at, Point from, Point to) {
  const Point along{to.x - from.x, to.y - from.y};
  const Point offset{at.x - from.x, at.y - from.y};
  const double length = std::max(along.x * along.x + along.y * along.y, 1e-12);
  const double share = std::clamp((offset.x * along.x + offset.y * along.y) / length, 0.0, 1.0);
  const Point gap{offset.x - along.x * share, offset.y - along.y * share};
  return gap.x * gap.x + gap.y * gap.y;
}

/// Cuts the outline into straight pieces by marching squares. Each sample then learns its nearest
/// piece from its neighbours, in one sweep up and one down (Danielsson, 1980).
class DistanceSweep {
 public:
  /// Where sides are joined, so many columns or rows are repeated beyond each.
  DistanceSweep(const LevelGrid& grid, double reach, int margin_x, int margin_y)
      : grid_(grid),
        margin_x_(margin_x),
        margin_y_(margin_y),
        columns_(grid.columns + 2 * margin_x),
        rows_(grid.rows + 2 * margin_y),
        nearest_(static_cast<std::size_t>(columns_) * rows_,
                 {none, static_cast<float>(reach * reach)}) {
    for (int row = 0; row + 1 < rows_; ++row) {
      for (int column = 0; column + 1 < columns_; ++column) trace_square(column, row);
    }
    for (int row = 0; row < rows_; ++row) sweep(row, row - 1);
    for (int row = rows_ - 1; row >= 0; --row) sweep(row, row + 1);
  }

  [[nodiscard]] float distance(int column, int row) const {
    return std::sqrt(nearest_[index(column + margin_x_, row + margin_y_)].squared);
  }

 private:
  static constexpr std::uint32_t none = UINT32_MAX;
  struct Piece {
    Point from;
    Point to;
  };
  struct NearestPiece {
    std::uint32_t piece;
    float squared;
  };

  [[nodiscard]] std::size_t index(int column, int row) const {
    return static_cast<std::size_t>(row) * columns_ + column;
  }

  [[nodiscard]] double level(int column, int row) const {
    const auto on_grid = [](int line, int count) {
      return line >= 0 && line < count ? line : wrapped(line, count);
    };
    return grid_.at(on_grid(column - margin_x_, grid_.columns),
                    on_grid(row - margin_y_, grid_.rows));
  }

  void trace_square(int column, int row) {
    const std::array<double, 4> levels = {level(column, row), level(column + 1, row),
                                          level(column + 1, row + 1), level(column, row + 1)};
    const auto solid = std::ranges::count_if(levels, [](double each) { return each < 0; });
    if (solid == 0 || solid == 4) return;

    const std::array<Point, 4> corners = {grid_.place(column, row), grid_.place(column + 1, row),
                                          grid_.place(column + 1, row + 1),
                                          grid_.place(column, row + 1)};
    std::array<Point, 4> cuts;
    std::size_t count = 0;
    for (std::size_t a = 0; a < 4; ++a) {
      const std::size_t b = (a + 1) % 4;
      if ((levels[a] < 0) == (levels[b] < 0)) continue;
      const double share = levels[a] / (levels[a] - levels[b]);
      cuts[count++] = {corners[a].x + (corners[b].x - corners[a].x) * share,
                       corners[a].y + (corners[b].y - corners[a].y) * share};
    }
    // At a saddle, the middle of the square decides which two corners are joined.
    const bool solid_middle = levels[0] + levels[1] + levels[2] + levels[3] < 0;
    if (count == 4 && solid_middle != (levels[0] < 0)) std::swap(cuts[1], cuts[3]);
    for (std::size_t cut = 0; cut < count; cut += 2) add({cuts[cut], cuts[cut + 1]}, column, row);
  }

  void add(const Piece& piece, int column, int row) {
    pieces_.push_back(piece);
    const auto number = static_cast<std::uint32_t>(pieces_.size() - 1);
    for (int j = std::max(row - 1, 0); j < std::min(row + 3, rows_); ++j) {
      for (int i = std::max(column - 1, 0); i < std::min(column + 3, columns_); ++i) {
        offer(number, i, j);
      }
    }
  }

  void offer(std::uint32_t piece, int column, int row) {
    NearestPiece& best = nearest_[index(column, row)];
    if (piece == none || piece == best.piece) return;
    const auto squared = static_cast<float>(
        squared_distance(grid_.place(column, row), pieces_[piece].from, pieces_[piece].to));
    if (squared < best.squared) best = {piece, squared};
  }

  void sweep(int row, int previous) {
    const auto learn = [&](int column, int from_column, int from_row) {
      if (from_column < 0 || from_column >= columns_) return;
      offer(nearest_[index(from_column, from_row)].piece, column, row);
    };
    const bool has_previous = previous >= 0 && previous < rows_;
    for (int column = 0; column < columns_; ++column) {
      learn(column, column - 1, row);
      if (!has_previous) continue;
      for (int side = -1; side <= 1; ++side) learn(column, column + side, previous);
    }
    for (int column = columns_ - 1; column >= 0; --column) learn(column, column + 1, row);
  }

  const LevelGrid& grid_;
  int margin_x_;
  int margin_y_;
  int columns_;
  int rows_;
  std::vector<Piece> pieces_;
  std::vector<NearestPiece> nearest_;
};

}  // namespace

double distance_to_segment(Point at, Point from, Point to) {
  return std::sqrt(squared_distance(at, from, to));
}

LevelGrid::LevelGrid(int column_count, int row_count, Point sample_spacing, float level)
    : columns(column_count),
      rows(row_count),
      spacing(sample_spacing),
      levels(static_cast<std::size_t>(column_count) * row_count, level) {}

void measure_distances(LevelGrid& grid, double reach, Sides left_and_right, Sides top_and_bottom) {
  const auto margin = [reach](Sides sides, double spacing, int count) {
    return sides == Sides::joined ? std::min(static_cast<int>(reach / spacing), count / 2) + 2 : 0;
  };
  const DistanceSweep sweep(grid, reach, margin(left_and_right, grid.spacing.x, grid.columns),
                            margin(top_and_bottom, grid.spacing.y, grid.rows));
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      float& level = grid.at(column, row);
      level = level < 0 ? -sweep.distance(column, row) : sweep.distance(column, row);
    }
  }
}

void measure_whole_sea(LevelGrid& grid, double reach, bool wraps_y) {
  if (!wraps_y) {
    measure_distances(grid, reach, Sides::joined);
    return;
  }
  const int last = --grid.rows;
  for (int column = 0; column < grid.columns; ++column)
    grid.at(column, 0) = std::min(grid.at(column, 0), grid.at(column, last));
  measure_distances(grid, reach, Sides::joined, Sides::joined);
  std::copy_n(&grid.at(0, 0), grid.columns, &grid.at(0, last));
  ++grid.rows;
}

}  // namespace biotope::ocean
