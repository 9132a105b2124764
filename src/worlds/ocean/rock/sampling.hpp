// From distances to the samples of a field.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "ocean/rock/rock_field.hpp"

namespace biotope::ocean {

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
