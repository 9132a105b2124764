#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lab/summary.hpp"
#include "lab/video.hpp"
#include "lab/watcher.hpp"

namespace biotope {

inline constexpr int default_picture_width = 1920;
inline constexpr std::uint64_t default_snapshot_every = 5000;

struct RunOptions {
  /// The run stops at the first of these that is given, and with none at the scenario's `steps`.
  std::optional<std::uint64_t> steps;
  std::optional<double> minutes;
  bool forever = false;

  std::vector<std::string> overrides;
  std::string out;  ///< Empty: the run's own folder, or a new one in `new_runs`.
  std::string new_runs = "runs";
  Engine engine = {.runs_long = true};
  /// Those that are asked for are never thinned. 0: only at the start and the end.
  std::optional<std::uint64_t> snapshot_every;
  /// The most seconds between snapshots, or 0. With a save and a step, the default is under a
  /// minute.
  double autosave = 45;
  bool draws_picture = true;  ///< Also those in the report.
  bool writes_report = true;
  VideoOptions video;
};

/// Runs a file or built-in scenario into a new run folder.
Summary run_scenario(std::span<const WorldKind> kinds, const std::string& scenario,
                     std::uint64_t seed, const RunOptions& options, Watcher& watcher);

/// Goes on from a run folder or a snapshot: in the run's own folder if that would rewrite none of
/// its history, and otherwise as a branch in a new one.
Summary resume_run(std::span<const WorldKind> kinds, const std::string& saved,
                   const RunOptions& options, Watcher& watcher);

}  // namespace biotope
