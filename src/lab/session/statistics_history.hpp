#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "store/log/run_log.hpp"

namespace biotope {

struct StatisticsSample {
  std::uint64_t step = 0;
  std::vector<double> values;  ///< One for each name; NaN where there is none.
};

/// A run's statistics at a few hundred evenly spaced steps, however long it grows.
class StatisticsHistory {
 public:
  StatisticsHistory(const RunLog& log, const World& world);

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  [[nodiscard]] const std::vector<StatisticsSample>& samples() const { return samples_; }
  /// Call at every new step.
  void observe(const World& world);

 private:
  void add(StatisticsSample sample);

  std::vector<std::string> names_;
  std::vector<StatisticsSample> samples_;
  std::uint64_t interval_ = steps_between_rows;
};

}  // namespace biotope
