#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lab/loading/loaded_world.hpp"
#include "lab/session/autosave_folder.hpp"
#include "lab/watching/statistics_history.hpp"

namespace biotope {

/// One history of a world, kept as a run folder in the autosave folder, and the user's own folder
/// that it is saved to. Each `loaded` is a world at some point of this history.
class Branch {
 public:
  /// The history begins with the world as it stands, which may have come from a lone `parent`.
  static std::unique_ptr<Branch> begin(const AutosaveFolder& autosave, const LoadedWorld& loaded,
                                       const Snapshot* parent = nullptr);
  /// Works on a copy of a user's run, whose newest sound snapshot `loaded` is.
  static std::unique_ptr<Branch> copy(const AutosaveFolder& autosave, const LoadedWorld& loaded,
                                      const RunPaths& run);
  /// Takes over what a crash left in the autosave folder.
  static std::unique_ptr<Branch> recover(FolderLock lock, const LoadedWorld& loaded,
                                         const std::vector<DamagedSnapshot>& damaged);
  /// Another history, which is this one up to the world's point.
  std::unique_ptr<Branch> fork(const AutosaveFolder& autosave, const LoadedWorld& loaded);
  /// The same, but with the later edits that come before `first`, and with room to run on to `end`.
  std::unique_ptr<Branch> fork_without(const LoggedEdit& first, const AutosaveFolder& autosave,
                                       const LoadedWorld& loaded, HistoryPoint end);

  Branch(std::string name, RunFolder folder, const LoadedWorld& loaded);

  [[nodiscard]] const std::string& name() const { return name_; }
  /// The user's folder; empty if it was never saved.
  [[nodiscard]] const std::string& save_folder() const { return save_folder_.folder; }
  /// One that an undo has set aside does not count.
  [[nodiscard]] bool is_unsaved() const { return saved_ != end_ && !is_set_aside_; }
  [[nodiscard]] HistoryPoint start() const { return start_; }
  [[nodiscard]] HistoryPoint end() const { return end_; }
  [[nodiscard]] const std::vector<LoggedEdit>& edits() const { return edits_; }
  [[nodiscard]] const StatisticsHistory& statistics() const { return statistics_; }
  [[nodiscard]] const std::vector<ChronicleEntry>& chronicle() const {
    return folder_.log().chronicle().entries();
  }
  [[nodiscard]] const std::map<std::string, SpeciesHistory>& species() const {
    return folder_.log().chronicle().chronicler().species();
  }
  /// Not while `begin_checkpoint` runs, which writes to it.
  [[nodiscard]] const RunLog& log() const { return folder_.log(); }
  /// The point after all the edits of a step.
  [[nodiscard]] HistoryPoint point_at_step(std::uint64_t step) const;
  /// The latest sound snapshot from which `point` can be reached.
  [[nodiscard]] std::optional<Snapshot> snapshot_before(HistoryPoint point) const;

  /// Gives its name and save folder to a history that lacks a gesture, unless a long stretch of
  /// what is saved there would be overwritten. If the gesture is recent, this one is set aside.
  void hand_over_to(Branch& other, const LoggedEdit& undone);
  /// The reverse.
  void take_back_from(const Branch& other);
  /// It is no longer set aside.
  void take_up() {
    is_set_aside_ = false;
    handed_over_.reset();
  }
  void lengthen_to(std::uint64_t step) { end_.step = std::max(end_.step, step); }

  /// Call after every step, before its edits. Steps that it knows already change nothing.
  void record_step(const LoadedWorld& loaded);
  void record_edit(LoggedEdit edit);
  /// Makes what has been recorded outlast a crash.
  void commit();
  /// Also writes a snapshot.
  void checkpoint(const LoadedWorld& loaded);
  /// The same in two parts, between which the world may go on while another thread writes.
  void begin_checkpoint(const LoadedWorld& loaded);
  /// Returns the seconds that the other thread took.
  double finish_checkpoint();
  [[nodiscard]] bool has_begun_checkpoint() const { return begun_.has_value(); }
  [[nodiscard]] bool is_saving() const { return folder_.is_saving(); }
  /// `loaded` must stand at the end. Never overwrites another run, nor changes that others have
  /// made to this one. On failure nothing is lost.
  void save(const LoadedWorld& loaded, const std::string& folder);
  /// Deletes it from the autosave folder.
  void discard() noexcept;

 private:
  /// With its newest snapshot as we left it, by which we know whether it has changed since.
  struct SaveFolder {
    std::string folder;
    std::string newest;
    std::filesystem::file_time_type written;

    static SaveFolder with(const std::string& folder, const std::string& newest);
    static SaveFolder at(const std::string& folder);
    bool operator==(const SaveFolder&) const = default;
  };

  struct Checkpoint {
    std::string path;
    bool is_new;
    bool is_in_the_past;
  };

  Checkpoint prepare_checkpoint(const LoadedWorld& loaded);
  void thin_after(const Checkpoint& made);

  std::string name_;
  RunFolder folder_;
  StatisticsHistory statistics_;
  std::vector<LoggedEdit> edits_;
  std::uint64_t last_recorded_step_;
  HistoryPoint start_;
  HistoryPoint end_;
  std::optional<HistoryPoint> saved_;
  SaveFolder save_folder_;
  std::uint64_t step_in_save_folder_ = 0;  ///< Which may be of a history that was undone.
  /// What `save_folder_` and `saved_` were when they were handed over.
  std::optional<std::pair<SaveFolder, std::optional<HistoryPoint>>> handed_over_;
  bool is_set_aside_ = false;
  std::vector<std::string> past_snapshots_;  ///< Snapshots made in the past, the oldest first.
  std::optional<Checkpoint> begun_;
};

}  // namespace biotope
