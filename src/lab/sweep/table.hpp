#pragma once

#include <iosfwd>
#include <set>

#include "core/world.hpp"
#include "lab/interval.hpp"
#include "lab/json.hpp"
#include "lab/seeds.hpp"
#include "lab/sweep/grid.hpp"

namespace biotope::sweep {

/// What a run printed at its end. Numbers keep their text, so that none is rounded.
struct Result {
  std::uint64_t step = 0;
  std::string hash;
  std::string seconds;
  std::string ending;
  json::Members statistics;                  ///< A mean over nothing is empty.
  std::set<std::uint32_t> rules_versions{};  ///< Two, if it was resumed under newer rules.

  /// Nothing if it is no summary.
  static std::optional<Result> read(std::string_view summary);
};

struct Row {
  std::size_t point = 0;
  std::uint64_t seed = 0;
  std::string run;  ///< Its folder, within the sweep's.
  std::optional<Result> result{};
  std::string error{};  ///< With no result either, the run is unfinished.

  [[nodiscard]] bool has_ended_early() const { return result && !result->ending.empty(); }
};

/// Which finished runs a mean takes in.
enum class Runs { all, that_lasted };

/// A mean, and the ends of its 95% interval if there were several samples.
struct Estimate {
  double mean = 0;
  std::optional<std::pair<double, double>> interval;
};

struct Table {
  Grid grid;
  Seeds seeds;
  const WorldKind* kind = nullptr;
  std::vector<Row> rows{};  ///< By point, then by seed.

  /// Of all runs, in order of first appearance.
  [[nodiscard]] std::vector<std::string> statistic_names() const;
  /// For each point, the values of the finished runs that have one.
  [[nodiscard]] std::vector<std::vector<double>> samples(const std::string& statistic,
                                                         Runs runs = Runs::all) const;
  /// Of at least one value. The interval keeps to what the statistic can be.
  [[nodiscard]] Estimate estimate(const std::string& statistic,
                                  const std::vector<double>& values) const;
  /// For each point, those of its finished runs.
  [[nodiscard]] std::vector<std::set<std::uint32_t>> rules_versions() const;

  void write_results(std::ostream& out) const;
  void write_means(std::ostream& out) const;
};

}  // namespace biotope::sweep
