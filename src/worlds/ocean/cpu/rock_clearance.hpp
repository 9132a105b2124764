#pragma once

#include <vector>

#include "core/platform/workers.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// For each square of the rock's field, the least distance to rock in it and in the squares to its
/// right and above it. Those cover the rounding in a vector loop that looks a body up.
class RockClearance {
 public:
  /// Does nothing if the rock is as it was, which most edits leave it.
  void measure(const RockField& rock, const Workers& workers);

  /// In the field's units, or null if there is no rock. One more value follows the last.
  [[nodiscard]] const i16* squares() const { return least_.empty() ? nullptr : least_.data(); }

 private:
  std::vector<i16> least_, measured_;
};

}  // namespace biotope::ocean
