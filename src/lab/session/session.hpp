#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "lab/session/branch.hpp"

namespace biotope {

/// A world that someone is watching and shaping, with every moment of its past and every branch of
/// it. It knows nothing of windows or threads. Unless it is closed, it can be recovered.
class Session {
 public:
  /// What a session needs around it. All of it must outlive the session.
  struct Setting {
    std::span<const WorldKind> kinds;
    Workshop workshop;
    Engine engine;
    Watcher* watcher = nullptr;
    bool draws_pictures = true;  ///< The final.png of a saved run.
    /// How long a step, an edit or a save waits for a journey to end.
    std::chrono::seconds patience = std::chrono::hours(24);
  };

  static Session start(const Setting& setting, const Scenario& scenario, std::uint64_t seed);
  /// A run folder, a snapshot, or a leftover in the workshop. It may have to `travel` first.
  static Session open(const Setting& setting, const std::string& saved);

  [[nodiscard]] const LoadedWorld& loaded() const { return loaded_; }
  [[nodiscard]] const World& world() const { return *loaded_.world; }
  [[nodiscard]] Moment now() const { return loaded_.now(); }
  /// The one that the world was made from.
  [[nodiscard]] Scenario scenario() const;
  [[nodiscard]] const std::vector<std::unique_ptr<Branch>>& branches() const { return branches_; }
  [[nodiscard]] const Branch& branch() const { return *branch_; }

  /// In the past it replays what happened, edits included.
  void step();
  /// Throws `InputError` and changes nothing if the world refuses it. In the past it begins a new
  /// branch. One that `continues` the last is undone with it.
  void edit(const Edit& edit, const std::string& label, bool continues = false);
  /// A copy of the world that has taken the edit.
  [[nodiscard]] std::unique_ptr<World> try_out(const Edit& edit) const;

  // These set a goal, and leap to the nearest snapshot before it. `travel` does the rest.
  void go_to(std::uint64_t step);
  /// Goes back to the moment before the last gesture. To go on from there is to give it up.
  void undo();
  void redo();
  /// To the end of one of `branches`.
  void switch_to(std::size_t branch);
  /// After a `DeviceError`: heads for the same moment, on the processor from now on.
  void leave_the_device();

  [[nodiscard]] std::optional<Moment> goal() const { return goal_; }
  /// One step or edit toward the goal.
  void travel();
  /// All the way. Throws `InputError`, and keeps the goal, if that takes more than its patience.
  void arrive();
  /// Gives the goal up.
  void halt() { goal_.reset(); }
  /// The first edit of the gesture that would be undone or redone; null if there is none.
  [[nodiscard]] const LoggedEdit* undoable() const;
  [[nodiscard]] const LoggedEdit* redoable() const;

  /// Begins a new branch here, and leaves this one whole.
  void branch_off();
  /// The folder that the world as it stands belongs in; empty if it needs a new one.
  [[nodiscard]] std::string home() const;
  /// Saves the world as it stands, and its history, as a run folder.
  void save(const std::string& folder);
  /// Whether one would now be worth its cost, in quicker travel and recovery.
  [[nodiscard]] bool is_checkpoint_due() const;
  /// Keeps a snapshot of this moment. Meanwhile another thread may use the const members above.
  void checkpoint();
  /// Makes all that has happened outlast a crash. Quick.
  void commit();
  /// Deletes what is in the workshop. Nothing may be called after it.
  void close();

 private:
  using Clock = std::chrono::steady_clock;

  Session(Setting setting, LoadedWorld loaded, std::unique_ptr<Branch> branch);

  [[nodiscard]] Moment destination() const { return goal_.value_or(now()); }
  [[nodiscard]] bool can_drop_the_future() const;
  void step_world();
  void head_for(Branch& branch, Moment goal);
  /// Makes the present moment the end of the branch in use, unless `first_deed` throws.
  void leave_the_future(const std::function<void(Branch&)>& first_deed);
  void adopt(std::unique_ptr<Branch> branch);
  void survive_failure_of(const std::function<void()>& keeping);

  Setting setting_;
  LoadedWorld loaded_;
  std::vector<std::unique_ptr<Branch>> branches_;
  Branch* branch_ = nullptr;
  std::optional<Moment> goal_;
  std::optional<Moment> undone_from_;
  bool is_in_gesture_ = false;

  Clock::duration work_since_checkpoint_{};
  Clock::duration checkpoint_cost_{};
  bool is_keeping_failing_ = false;
};

}  // namespace biotope
