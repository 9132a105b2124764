// Changes to whole stretches of rock at once.
#include <algorithm>
#include <cmath>

#include "ocean/rock/level_grid.hpp"
#include "ocean/rock/rock_field.hpp"
#include "ocean/rock/terrain.hpp"

namespace biotope::ocean {
namespace {

double level_of(const RockField& rock, std::size_t sample) {
  if (rock.samples.empty()) return RockField::farthest;
  return static_cast<double>(rock.samples[sample]) / RockField::steps_per_unit;
}

/// Gives the rock the outline at which `level(sample, place)` is zero.
template <class Level>
void reshape(RockField& rock, Level level) {
  LevelGrid levels(static_cast<int>(rock.columns), static_cast<int>(rock.rows), spacing_of(rock),
                   0);
  for (int row = 0; row < levels.rows; ++row) {
    for (int column = 0; column < levels.columns; ++column) {
      levels.at(column, row) =
          static_cast<float>(level(levels.index(column, row), levels.place(column, row)));
    }
  }
  LevelGrid measured = levels;
  measure_whole_sea(measured, RockField::farthest, rock.wraps_y);
  // Measuring rounds corners off a little. Levels that are nearly right stay, so no outline creeps.
  constexpr float near_enough = 0.25F;
  rock.samples.resize(levels.levels.size());
  std::ranges::transform(
      levels.levels, measured.levels, rock.samples.begin(), [](float wanted, float found) {
        return to_sample(std::abs(wanted - found) < near_enough ? wanted : found);
      });
  finish_samples(rock);
}

/// The level at a place of the rectangle's rock, once that has been shifted.
double shifted_level(const RockField& rock, const SeaRectangle& area, Point by, Point at) {
  const Point source = {at.x - by.x, at.y - by.y};
  // A piece that is put back must leave no crack along the cut.
  constexpr double overlap = 0.01;
  return std::max(rock.distance(source), area.distance(source) - overlap);
}

double distance_along(double offset, double half, double period) {
  if (period == 0) return std::abs(offset) - half;
  if (2 * half >= period) return -RockField::farthest;
  return std::abs(offset - std::floor(offset / period + 0.5) * period) - half;
}

}  // namespace

SeaRectangle::SeaRectangle(const RockField& rock, Point corner, Point opposite)
    : period_{rock.width, rock.wraps_y ? rock.height : 0} {
  double bottom = std::min(corner.y, opposite.y);
  double top = std::max(corner.y, opposite.y);
  if (!rock.wraps_y) {
    // Samples lie on the floor and the surface, and a rectangle that reaches those takes them in.
    constexpr double beyond = RockField::spacing / 2;
    if (bottom <= 0 && top > 0) bottom = -beyond;
    if (top >= rock.height && bottom < rock.height) top = rock.height + beyond;
    bottom = std::clamp(bottom, -beyond, rock.height + beyond);
    top = std::clamp(top, -beyond, rock.height + beyond);
  }
  centre_ = {(corner.x + opposite.x) / 2, (bottom + top) / 2};
  half_ = {std::abs(opposite.x - corner.x) / 2, (top - bottom) / 2};
}

double SeaRectangle::distance(Point at) const {
  if (half_.x == 0 || half_.y == 0) return RockField::farthest;
  return std::max(distance_along(at.x - centre_.x, half_.x, period_.x),
                  distance_along(at.y - centre_.y, half_.y, period_.y));
}

void unite_rock(RockField& rock, const RockField& other) {
  reshape(rock, [&](std::size_t sample, Point /*at*/) {
    return std::min(level_of(rock, sample), level_of(other, sample));
  });
}

void carve_rock(RockField& rock, const RockField& other) {
  reshape(rock, [&](std::size_t sample, Point /*at*/) {
    return std::max(level_of(rock, sample), -level_of(other, sample));
  });
}

void move_rock(RockField& rock, const SeaRectangle& area, Point by) {
  if (rock.samples.empty()) return;
  reshape(rock, [&](std::size_t sample, Point at) {
    return std::min(std::max(level_of(rock, sample), -area.distance(at)),
                    shifted_level(rock, area, by, at));
  });
}

void copy_rock(RockField& rock, const SeaRectangle& area, Point by) {
  if (rock.samples.empty()) return;
  reshape(rock, [&](std::size_t sample, Point at) {
    return std::min(level_of(rock, sample), shifted_level(rock, area, by, at));
  });
}

void remove_rock(RockField& rock, const SeaRectangle& area) {
  if (rock.samples.empty()) return;
  reshape(rock, [&](std::size_t sample, Point at) {
    return std::max(level_of(rock, sample), -area.distance(at));
  });
}

}  // namespace biotope::ocean
