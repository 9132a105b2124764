#pragma once

#include <optional>
#include <span>

namespace biotope {

/// Of independent samples.
struct Mean {
  double value = 0;
  /// Half the width of its 95% interval, by Student's t. One sample gives none.
  std::optional<double> margin;
};

/// Of at least one sample.
Mean mean_of(std::span<const double> samples);

}  // namespace biotope
