#pragma once

#include <cmath>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "store/log/run_log.hpp"

namespace biotope::report {

/// One statistic over a bin of consecutive rows. All are NaN if no row had a value.
struct StatisticBin {
  double mean = NAN;
  double low = NAN;
  double high = NAN;
  double last = NAN;
  int rows = 0;
};

/// A run's statistics in a few hundred bins, however long it was. The first row is a bin
/// of its own.
struct BinnedStatistics {
  std::map<std::string, std::vector<StatisticBin>, std::less<>>
      columns;  ///< With "step" among them.

  /// Empty if the run has no such statistic.
  [[nodiscard]] const std::vector<StatisticBin>& of(std::string_view name) const;
};

/// Leaves out the rows after `last_step`, which a run that goes on may have added.
BinnedStatistics read_binned_statistics(const RunLog& log, std::uint64_t last_step);

}  // namespace biotope::report
