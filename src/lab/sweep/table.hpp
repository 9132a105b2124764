#pragma once

#include <iosfwd>

#include "lab/interval.hpp"
#include "lab/json.hpp"
#include "lab/sweep/grid.hpp"

namespace biotope::sweep {

/// What a run printed at its end. Numbers keep their text, so that none is rounded.
struct Result {
  std::uint64_t step = 0;
  std::string hash;
  std::string seconds;
  std::string ending;
  json::Members statistics;  ///< A mean over nothing is empty.

  /// Nothing if it is no summary.
  static std::optional<Result> read(std::string_view summary);
};

struct Row {
  std::size_t point = 0;
  std::uint64_t seed = 0;
  std::string run;  ///< Its folder, within the sweep's.
  std::optional<Result> result{};
  std::string error{};  ///< With no result either, the run is unfinished.
};

struct Table {
  Grid grid;
  std::vector<Row> rows{};  ///< By point, then by seed.

  /// Of all runs, in order of first appearance.
  [[nodiscard]] std::vector<std::string> statistic_names() const;
  /// For each point, the values of the finished runs that have one.
  [[nodiscard]] std::vector<std::vector<double>> samples(const std::string& statistic) const;

  void write_results(std::ostream& out) const;
  void write_means(std::ostream& out) const;
};

}  // namespace biotope::sweep
