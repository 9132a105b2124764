#pragma once

#include <functional>

#include "core/world.hpp"
#include "lab/sweep/table.hpp"
#include "lab/watcher.hpp"
#include "store/files.hpp"

namespace biotope::sweep {

/// The one writer of a sweep's folder. docs/sweeps.md shows what lies in it.
class SweepFolder {
 public:
  /// Makes or reopens it. Throws `InputError` if it holds anything but a sweep over these keys,
  /// under these rules.
  SweepFolder(const std::string& folder, const std::vector<std::string>& keys,
              std::uint32_t rules_version);

  [[nodiscard]] std::string path(const std::string& within) const;
  static std::string run_of(const std::string& point, std::uint64_t seed);
  [[nodiscard]] std::string scenario_of(const Row& row) const;

  /// Throws `InputError` if another is there.
  void keep_scenario(const std::string& file, const Scenario& scenario,
                     const WorldKind& kind) const;
  [[nodiscard]] std::optional<Result> result_of(const Row& row) const;
  /// Of any sweep that it has held.
  [[nodiscard]] std::size_t count_results() const;
  void keep_summary(const Row& row, const std::string& summary) const;
  /// If not, its folder is free to start in.
  [[nodiscard]] bool can_resume(const Row& row, Watcher& watcher) const;

 private:
  FolderLock lock_;
};

}  // namespace biotope::sweep
