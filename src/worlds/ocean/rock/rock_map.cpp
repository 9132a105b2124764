#include <algorithm>
#include <cmath>
#include <vector>

#include "ocean/rock/sources.hpp"

namespace biotope::ocean {
namespace {

/// A tent filter along one axis, wide enough to smooth away both pixels and samples.
struct TentFilter {
  TentFilter(double centre, double pixels_per_sample) {
    const double radius = std::max(1.0, 1.5 * pixels_per_sample);
    first = static_cast<int>(std::floor(centre - radius)) + 1;
    double total = 0;
    for (int pixel = first; pixel < centre + radius; ++pixel) {
      weights.push_back(1 - std::abs(pixel - centre) / radius);
      total += weights.back();
    }
    for (double& weight : weights) weight /= total;
  }

  int first;
  std::vector<double> weights;
};

}  // namespace

void add_rock_map(LevelGrid& grid, const PngMask& mask, bool wraps_y) {
  const double across = static_cast<double>(mask.width) / grid.columns;
  const double down = static_cast<double>(mask.height) / (grid.rows - 1);
  std::vector<TentFilter> tents;
  tents.reserve(grid.columns);
  for (int column = 0; column < grid.columns; ++column) {
    tents.emplace_back(column * across - 0.5, across);
  }

  std::vector<double> line(mask.width);
  for (int row = 0; row < grid.rows; ++row) {
    const TentFilter upright(mask.height - 0.5 - row * down, down);
    std::ranges::fill(line, 0.0);
    for (int y = upright.first; const double weight : upright.weights) {
      const int from_top =
          wraps_y ? wrapped(y++, mask.height) : std::clamp(y++, 0, mask.height - 1);
      const std::size_t start = static_cast<std::size_t>(from_top) * mask.width;
      for (int x = 0; x < mask.width; ++x) line[x] += weight * mask.ink[start + x];
    }
    for (int column = 0; column < grid.columns; ++column) {
      double solid = 0;
      for (int x = tents[column].first; const double weight : tents[column].weights) {
        solid += weight * line[wrapped(x++, mask.width)];
      }
      // Scaled so that, across a sharp edge, the level is close to the distance.
      const auto level = static_cast<float>((127.5 - solid) * (3.0 / 255));
      grid.at(column, row) = std::min(grid.at(column, row), level);
    }
  }
}

}  // namespace biotope::ocean
