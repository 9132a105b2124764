#pragma once

#include "core/platform/stopwatch.hpp"
#include "lab/running/runner.hpp"

namespace biotope {

/// Decides when a run's rows are committed and its snapshots written, and which of those stay.
class Saver {
 public:
  Saver(const LoadedWorld& loaded, RunFolder& folder, const RunOptions& options,
        RunListener& listener);

  /// 0 if no snapshots are due at fixed steps.
  [[nodiscard]] std::uint64_t steps_between_snapshots() const { return steps_between_snapshots_; }
  /// Call after every step or batch, once it has been observed and has had its edits.
  void save_if_due();
  /// Saves the run where it stops. It then waits for a locked log, unless the listener interrupts.
  void finish();

 private:
  struct BegunSnapshot {
    std::uint64_t step;
    bool is_an_autosave;
    bool is_logged;
  };

  /// Both return whether the rows were committed too.
  bool begin_snapshot(bool is_an_autosave);
  bool save_last();
  /// Waits for the snapshot that was begun, and only then removes those that it replaces.
  void finish_snapshot();
  void report(bool is_logged);

  const LoadedWorld& loaded_;
  RunFolder& folder_;
  RunListener& listener_;
  std::uint64_t steps_between_snapshots_;
  double seconds_between_autosaves_;
  Stopwatch since_commit_;
  Stopwatch since_snapshot_;
  Stopwatch since_logged_;
  std::vector<std::uint64_t> autosaves_;  ///< Their steps. Any later snapshot replaces them.
  std::optional<BegunSnapshot> begun_;
  bool has_reported_a_lock_ = false;
};

}  // namespace biotope
