#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "store/run_log.hpp"

namespace biotope {

/// A run's statistics at a few hundred evenly spaced steps, however long it grows.
class Trace {
 public:
  struct Sample {
    std::uint64_t step = 0;
    std::vector<double> values;  ///< One for each name; NaN where there is none.
  };

  Trace(const RunLog& log, const World& world);

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  [[nodiscard]] const std::vector<Sample>& samples() const { return samples_; }
  /// Call at every new step.
  void observe(const World& world);

 private:
  void add(Sample sample);

  std::vector<std::string> names_;
  std::vector<Sample> samples_;
  std::uint64_t interval_ = steps_between_rows;
};

}  // namespace biotope
