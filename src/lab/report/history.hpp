#pragma once

#include <cmath>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "store/run_log.hpp"

namespace biotope::report {

/// One statistic over a stretch of rows. All are NaN if no row had a value.
struct Stretch {
  double mean = NAN;
  double low = NAN;
  double high = NAN;
  double last = NAN;
  int rows = 0;
};

/// A run's statistics in a few hundred stretches, however long it was. The first row is a stretch
/// of its own.
struct History {
  std::map<std::string, std::vector<Stretch>, std::less<>> columns;  ///< With "step" among them.

  /// Empty if the run has no such statistic.
  [[nodiscard]] const std::vector<Stretch>& of(std::string_view name) const;
};

/// Leaves out the rows after `last_step`, which a run that goes on may have added.
History read_history(const RunLog& log, std::uint64_t last_step);

}  // namespace biotope::report
