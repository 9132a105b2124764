#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lab/session/branch.hpp"
#include "lab/watching/organism_tracker.hpp"

namespace biotope {

/// All of it must outlive the session.
struct SessionOptions {
  std::span<const WorldKind> kinds;
  AutosaveFolder autosave;
  Engine engine;
  RunListener* listener = nullptr;
  bool draws_pictures = true;  ///< The final.png of a saved run.
  /// How long a step, an edit or a save waits for a seek to end.
  std::chrono::seconds longest_replay = std::chrono::hours(24);
};

/// A world that someone is watching and editing, with every point of its past and every branch of
/// it. It knows nothing of windows or threads. Unless it is closed, it can be recovered.
class Session {
 public:
  static Session start(const SessionOptions& options, const Scenario& scenario, std::uint64_t seed);
  /// A run folder, a snapshot, or an `UnsavedRun`. The session may begin with a seek.
  static Session open(const SessionOptions& options, const std::string& saved);

  [[nodiscard]] const LoadedWorld& loaded() const { return loaded_; }
  [[nodiscard]] const World& world() const { return *loaded_.world; }
  [[nodiscard]] HistoryPoint now() const { return loaded_.now(); }
  [[nodiscard]] Scenario scenario() const { return loaded_.scenario(); }
  [[nodiscard]] const std::vector<std::unique_ptr<Branch>>& branches() const { return branches_; }
  [[nodiscard]] const Branch& branch() const { return *branch_; }

  /// Follows one thing through every step from now on, or nothing.
  void track(const std::optional<ObjectId>& part, bool is_whole);
  [[nodiscard]] const std::optional<OrganismTracker>& tracker() const { return tracker_; }

  /// In the past it replays what happened, edits included.
  void step();
  /// Throws `InputError` and changes nothing if the world refuses it. In the past it begins a new
  /// branch. One that `continues` the last is undone with it.
  void edit(const Edit& edit, const std::string& label, bool continues = false);
  /// A copy of the world that has taken the edit.
  [[nodiscard]] std::unique_ptr<World> preview_edit(const Edit& edit) const;

  // These begin a seek: they set a goal, and restore the nearest snapshot before it.
  // `seek_one_step` does the rest.
  void go_to(std::uint64_t step);
  /// To the point before the last gesture. It changes no history.
  void go_before_last_gesture();
  /// To the present step of a history that lacks the last gesture. The history that has it stays
  /// among the branches.
  void undo();
  /// To the present step of the history that the last `undo` left.
  void redo();
  /// To the end of one of `branches`.
  void switch_to(std::size_t branch);
  /// After a `DeviceError`: seeks to the same point, on the processor from now on.
  void switch_to_cpu();

  [[nodiscard]] std::optional<HistoryPoint> goal() const { return goal_; }
  /// One step or edit toward the goal.
  void seek_one_step();
  /// Throws `InputError`, and keeps the goal, if that takes more than `longest_replay`.
  void finish_seek();
  /// Gives the goal up.
  void cancel_seek() { goal_.reset(); }
  /// The first edit of the gesture that would be undone or redone; null if there is none.
  [[nodiscard]] const LoggedEdit* undoable() const;
  [[nodiscard]] const LoggedEdit* redoable() const;

  /// Begins a new branch here, and leaves this one whole.
  void branch_off();
  /// The folder that the world as it stands belongs in; empty if it needs a new one.
  [[nodiscard]] std::string save_folder() const;
  /// Saves the world as it stands, and its history, as a run folder.
  void save(const std::string& folder);
  /// Whether one would now be worth its cost, in quicker seeking and recovery.
  [[nodiscard]] bool is_checkpoint_due() const;
  /// Copies the world, and meanwhile another thread may use the const members above. The session
  /// may then go on while the copy is written as a snapshot.
  void begin_checkpoint();
  /// Call often. Once that snapshot is written, it thins the older ones or warns of a failure.
  /// Returns false while one is still being written.
  bool finish_written_checkpoints();
  /// Makes all that has happened outlast a crash. Quick.
  void commit();
  /// Deletes what is in the autosave folder. Nothing may be called after it.
  void close();

 private:
  void checkpoint();
  using Clock = std::chrono::steady_clock;

  Session(SessionOptions options, LoadedWorld loaded, std::unique_ptr<Branch> branch);

  [[nodiscard]] HistoryPoint seek_target() const { return goal_.value_or(now()); }
  void step_world();
  void update_tracker();
  void seek_to(Branch& branch, HistoryPoint goal);
  /// Makes the present point the end of the branch in use, unless `first_action` throws.
  void fork_if_in_the_past(const std::function<void(Branch&)>& first_action);
  void add_branch(std::unique_ptr<Branch> branch);
  void warn_if_autosave_fails(const std::function<void()>& autosave);

  SessionOptions options_;
  LoadedWorld loaded_;
  std::vector<std::unique_ptr<Branch>> branches_;
  Branch* branch_ = nullptr;
  std::optional<HistoryPoint> goal_;
  struct UndoneGesture {
    Branch* branch;  ///< That has it.
    LoggedEdit first;
  };
  std::vector<UndoneGesture> undone_;  ///< The latest last. Another edit or branch empties it.
  bool is_in_gesture_ = false;
  std::optional<OrganismTracker> tracker_;

  Clock::duration work_since_checkpoint_{};
  Clock::duration checkpoint_cost_{};
  bool is_autosave_failing_ = false;
};

}  // namespace biotope
