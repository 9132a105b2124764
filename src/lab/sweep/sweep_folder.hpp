#pragma once

#include <optional>
#include <span>

#include "lab/sweep/grid_scenarios.hpp"
#include "lab/sweep/result_table.hpp"

namespace biotope::sweep {

/// The one writer of a sweep's folder. docs/running/sweeps.md shows what lies in it.
class SweepFolder {
 public:
  /// Whether the folder holds a sweep that was begun under other rules than this kind's.
  static bool has_other_rules(const std::string& folder, const WorldKind& kind);

  /// Makes or reopens it. Throws `InputError` if it holds anything but a sweep of these scenarios.
  SweepFolder(const std::string& folder, const ParameterGrid& grid, const GridScenarios& scenarios,
              RunListener& listener);

  [[nodiscard]] std::string path(const std::string& within) const;
  static std::string run_of(const std::string& point, std::uint64_t seed);
  [[nodiscard]] std::string scenario_of(std::size_t point) const;

  /// Writes that file, unless it is there.
  void keep_scenario(std::size_t point) const;
  [[nodiscard]] std::optional<RunResult> result_of(const ResultRow& row) const;
  /// Of runs that an earlier command named, and that are not among these.
  [[nodiscard]] std::size_t count_other_results(const std::vector<ResultRow>& rows) const;
  void keep_summary(const ResultRow& row, const std::string& summary) const;
  /// If not, its folder is free to start in.
  [[nodiscard]] bool can_resume(const ResultRow& row, RunListener& listener) const;

 private:
  void begin_or_check_mark(RunListener& listener);
  void require_the_same_scenarios(RunListener& listener) const;
  /// Whether the file, with these keys set, is the scenario with that text.
  [[nodiscard]] bool holds(const std::string& file, const std::string& text,
                           const std::vector<std::string>& assignments = {}) const;

  FolderLock lock_;
  const ParameterGrid& grid_;
  const GridScenarios& scenarios_;
  bool has_other_rules_ = false;
};

// stored_scenario.cpp
/// Another version may give other defaults and built-ins to the very command that began a sweep.
/// Where that can be all that differs, this is the path of the scenario that the folder keeps, with
/// which the sweep goes on. It then warns.
std::optional<std::string> stored_scenario_in_place_of(const Scenario& asked,
                                                       const std::string& folder,
                                                       std::span<const WorldKind> kinds,
                                                       RunListener& listener);

}  // namespace biotope::sweep
