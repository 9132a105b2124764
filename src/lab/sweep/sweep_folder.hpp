#pragma once

#include "lab/sweep/scenarios.hpp"
#include "lab/sweep/table.hpp"
#include "store/folder_lock.hpp"

namespace biotope::sweep {

/// The one writer of a sweep's folder. docs/sweeps.md shows what lies in it.
class SweepFolder {
 public:
  /// Whether the folder holds a sweep that was begun under other rules than this kind's.
  static bool has_other_rules(const std::string& folder, const WorldKind& kind);

  /// Makes or reopens it. Throws `InputError` if it holds anything but a sweep of these scenarios.
  SweepFolder(const std::string& folder, const Grid& grid, const Scenarios& scenarios,
              Watcher& watcher);

  [[nodiscard]] std::string path(const std::string& within) const;
  static std::string run_of(const std::string& point, std::uint64_t seed);
  [[nodiscard]] std::string scenario_of(std::size_t point) const;

  /// Writes that file, unless it is there.
  void keep_scenario(std::size_t point) const;
  [[nodiscard]] std::optional<Result> result_of(const Row& row) const;
  /// Of runs that an earlier command named, and that are not among these.
  [[nodiscard]] std::size_t count_other_results(const std::vector<Row>& rows) const;
  void keep_summary(const Row& row, const std::string& summary) const;
  /// If not, its folder is free to start in.
  [[nodiscard]] bool can_resume(const Row& row, Watcher& watcher) const;

 private:
  void begin_or_check_mark(Watcher& watcher);
  void require_the_same_scenarios(Watcher& watcher) const;
  /// Whether the file, with these keys set, is the scenario with that text.
  [[nodiscard]] bool holds(const std::string& file, const std::string& text,
                           const std::vector<std::string>& assignments = {}) const;

  FolderLock lock_;
  const Grid& grid_;
  const Scenarios& scenarios_;
  bool has_other_rules_ = false;
};

}  // namespace biotope::sweep
