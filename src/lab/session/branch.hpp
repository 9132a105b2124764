#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "lab/loaded_world.hpp"
#include "lab/session/trace.hpp"
#include "lab/session/workshop.hpp"

namespace biotope {

/// One history of a world, kept as a run folder in a workshop, and the user's own folder that it is
/// saved to. Each `loaded` is a world at some moment of this history.
class Branch {
 public:
  /// The history begins with the world as it stands, which may have come from a lone `parent`.
  static std::unique_ptr<Branch> begin(const Workshop& workshop, const LoadedWorld& loaded,
                                       const Snapshot* parent = nullptr);
  /// Works on a copy of a user's run, whose newest sound snapshot `loaded` is.
  static std::unique_ptr<Branch> copy(const Workshop& workshop, const LoadedWorld& loaded,
                                      const RunPaths& run);
  /// Takes over what a crash left in a workshop.
  static std::unique_ptr<Branch> recover(FolderLock lock, const LoadedWorld& loaded,
                                         const std::vector<Damage>& damaged);
  /// Another history, which is this one up to the world's moment. One that `replaces` this is saved
  /// where this was.
  std::unique_ptr<Branch> fork(const Workshop& workshop, const LoadedWorld& loaded, bool replaces);

  Branch(std::string name, RunFolder folder, const LoadedWorld& loaded);

  [[nodiscard]] const std::string& name() const { return name_; }
  /// The user's folder; empty if it was never saved.
  [[nodiscard]] const std::string& home() const { return home_.folder; }
  [[nodiscard]] bool is_unsaved() const { return saved_ != end_; }
  [[nodiscard]] Moment start() const { return start_; }
  [[nodiscard]] Moment end() const { return end_; }
  [[nodiscard]] const std::vector<LoggedEdit>& edits() const { return edits_; }
  [[nodiscard]] const Trace& trace() const { return trace_; }
  /// The moment after all the edits of a step.
  [[nodiscard]] Moment moment_at(std::uint64_t step) const;
  /// The latest sound snapshot from which `moment` can be reached.
  [[nodiscard]] std::optional<Snapshot> snapshot_before(Moment moment) const;

  /// Call after every step, before its edits. Steps that it knows already change nothing.
  void note_step(const LoadedWorld& loaded);
  void note_edit(LoggedEdit edit);
  /// Makes what has been noted outlast a crash.
  void commit();
  /// Also writes a snapshot.
  void checkpoint(const LoadedWorld& loaded);
  /// `loaded` must stand at the end. Never overwrites another run, nor changes that others have
  /// made to this one. On failure nothing is lost.
  void save(const LoadedWorld& loaded, const std::string& folder);
  /// Deletes it from the workshop.
  void discard() noexcept;

 private:
  /// With its newest snapshot as we left it, by which we know whether it has changed since.
  struct Home {
    std::string folder;
    std::string newest;
    std::filesystem::file_time_type written;

    static Home with(const std::string& folder, const std::string& newest);
    static Home at(const std::string& folder);
    bool operator==(const Home&) const = default;
  };

  std::string name_;
  RunFolder folder_;
  Trace trace_;
  std::vector<LoggedEdit> edits_;
  std::uint64_t last_noted_step_;
  Moment start_;
  Moment end_;
  std::optional<Moment> saved_;
  Home home_;
  std::vector<std::string> of_visits_;  ///< Snapshots made in the past, the oldest first.
};

}  // namespace biotope
