#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lab/running/summary.hpp"
#include "lab/video/video_recorder.hpp"

namespace biotope {

inline constexpr int default_picture_width = 1920;
inline constexpr std::uint64_t default_snapshot_every = 5000;

struct RunOptions {
  /// The run stops at the first of these that is given, and with none at the scenario's `steps`.
  std::optional<std::uint64_t> steps;
  std::optional<double> minutes;
  bool forever = false;
  /// The run also stops at this `AwaitedEvent`.
  std::string until;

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
                     std::uint64_t seed, const RunOptions& options, RunListener& listener);

/// Goes on from a run folder or a snapshot: in the run's own folder if that would rewrite none of
/// its history, and otherwise as a branch in a new one.
Summary resume_run(std::span<const WorldKind> kinds, const std::string& saved,
                   const RunOptions& options, RunListener& listener);

/// Goes on from a saved world with another seed, and so with other chance, in a new run folder.
Summary replay_run(std::span<const WorldKind> kinds, const std::string& saved, std::uint64_t seed,
                   const RunOptions& options, RunListener& listener);

// run_loop.cpp
/// Steps a world to the end of its run, keeping its folder up to date on the way. The folder is
/// opened only once nothing else can refuse the run.
Summary run_to_completion(LoadedWorld& loaded, const std::function<RunFolder()>& open_folder,
                          const RunOptions& options, RunListener& listener);

// row_repair.cpp
/// Makes the log of a run folder, which the caller has locked, the whole record of all up to its
/// `newest` snapshot. Rows that are missing or altered are computed again from an earlier one.
/// Returns why that cannot be done, or nothing. Throws `Interrupted` if the listener interrupts.
std::optional<std::string> repair_rows(std::span<const WorldKind> kinds, const RunPaths& run,
                                       const Snapshot& newest, const Engine& engine,
                                       RunListener& listener);

}  // namespace biotope
