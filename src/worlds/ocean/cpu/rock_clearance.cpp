#include "ocean/cpu/rock_clearance.hpp"

#include <algorithm>

namespace biotope::ocean {

void RockClearance::measure(const RockField& rock, const Workers& workers) {
  if (measured_ == rock.samples) return;
  least_ = measured_ = rock.samples;
  if (least_.empty()) return;
  workers.parallel_for(rock.rows, [&](std::size_t row) {
    for (std::size_t up = row; up < std::min<std::size_t>(row + 3, rock.rows); ++up) {
      const i16* samples = &measured_[up * rock.columns];
      for (u32 column = 0; column < rock.columns; ++column) {
        const auto right = [&](u32 by) {
          return samples[column + by < rock.columns ? column + by : column + by - rock.columns];
        };
        i16& least = least_[row * rock.columns + column];
        least = std::min({least, right(0), right(1), right(2)});
      }
    }
  });
  least_.push_back(0);
}

}  // namespace biotope::ocean
