#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/world/world.hpp"

namespace biotope {

struct StatisticsSample {
  std::uint64_t step = 0;
  std::vector<double> values;  ///< One for each name; NaN where there is none.
};

/// A run's statistics at a few hundred evenly spaced steps, however long it grows.
class StatisticsHistory {
 public:
  /// Empty. A world that takes few steps wants a short `interval`.
  explicit StatisticsHistory(const World& world, std::uint64_t interval = steps_between_prunings);

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  [[nodiscard]] const std::vector<StatisticsSample>& samples() const { return samples_; }
  /// One line of a chart, with the step as x.
  [[nodiscard]] std::vector<Point> points_of(const Chart& chart, const Chart::Series& series) const;

  /// Call at every new step.
  void observe(const World& world);
  /// Takes the next sample of the past, whose values have those `names`, if it is wanted.
  void add_earlier(const StatisticsSample& sample, const std::vector<std::string>& names);

 private:
  void add(StatisticsSample sample);

  std::vector<std::string> names_;
  std::vector<StatisticsSample> samples_;
  std::uint64_t interval_;
};

}  // namespace biotope
