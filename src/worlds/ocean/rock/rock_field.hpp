#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/parameters/parameters.hpp"

namespace biotope::ocean {

/// All the rock of a sea as one signed distance, negative inside rock. The flat floor at y = 0
/// is not part of it.
///
/// Sample (i, j) lies at x = i * width / columns, y = j * height / (rows - 1), so x wraps and the
/// first and last rows lie on the floor and the surface. Where y wraps, those two rows are the
/// same. Samples are about `spacing` apart.
struct RockField {
  static constexpr double spacing = 2;
  static constexpr int steps_per_unit = 128;
  /// Distances are clamped to this, either way: beyond the reach of any sense.
  static constexpr double farthest = 200;

  /// A sea with no rock in it.
  RockField(double sea_width, double sea_height, bool sea_wraps_y = false);

  /// Interpolated between the samples.
  [[nodiscard]] double distance(Point at) const;

  double width;
  double height;
  bool wraps_y;
  std::uint32_t columns;
  std::uint32_t rows;
  /// Row by row from the floor, in units of 1 / `steps_per_unit`. Empty while there is no rock.
  std::vector<std::int16_t> samples;
};

inline Point spacing_of(const RockField& rock) {
  return {rock.width / rock.columns, rock.height / (rock.rows - 1)};
}

inline int distinct_rows(const RockField& rock) {
  return static_cast<int>(rock.rows) - (rock.wraps_y ? 1 : 0);
}

inline std::int16_t to_sample(double distance) {
  const double steps =
      std::clamp(distance, -RockField::farthest, RockField::farthest) * RockField::steps_per_unit;
  // Rounding must not turn rock into water.
  return static_cast<std::int16_t>(std::min(std::floor(steps + 0.5), steps < 0 ? -1.0 : steps + 1));
}

/// Call after changing the samples. It repeats the first row if y wraps, and drops them all if no
/// rock is left.
inline void finish_samples(RockField& rock) {
  if (rock.wraps_y)
    std::copy_n(rock.samples.begin(), rock.columns, rock.samples.end() - rock.columns);
  if (std::ranges::none_of(rock.samples, [](std::int16_t sample) { return sample < 0; })) {
    rock.samples = {};
  }
}

}  // namespace biotope::ocean
