#pragma once

#include <cstdint>
#include <vector>

namespace biotope::herd {

struct Footprint {
  std::uint64_t step = 0;
  std::uint64_t id = 0;
  std::uint32_t species = 0;
  double x = 0;
  double y = 0;
  double heading = 0;
  double speed = 0;
  double size = 0;
};

/// Where everyone was, over the whole run: when it is full, every other moment is dropped.
struct Tracks {
  std::uint64_t thinning = 1;     ///< Multiplies the interval.
  std::vector<Footprint> prints;  ///< By step, then by id.
};

}  // namespace biotope::herd
