#pragma once

#include <iosfwd>

#include "lab/loading/loaded_world.hpp"
#include "lab/watching/organism_tracker.hpp"
#include "lab/watching/run_history.hpp"

namespace biotope {

/// A world that someone is watching and editing with no run folder, as in the web page. Unlike a
/// `Session` it cannot go back in time.
class WatchedWorld {
 public:
  static WatchedWorld start(std::span<const WorldKind> kinds, const Scenario& scenario,
                            std::uint64_t seed);
  static WatchedWorld open(std::span<const WorldKind> kinds, const Snapshot& snapshot,
                           RunListener& listener);
  WatchedWorld(LoadedWorld loaded, RunHistory history);

  [[nodiscard]] const LoadedWorld& loaded() const { return loaded_; }
  [[nodiscard]] const WorldKind& kind() const { return *loaded_.kind; }
  [[nodiscard]] const World& world() const { return *loaded_.world; }
  [[nodiscard]] const RunHistory& history() const { return history_; }
  /// The one that the world was made from.
  [[nodiscard]] const Scenario& scenario() const { return scenario_; }

  void step();
  /// Throws `InputError` and changes nothing if the world refuses it.
  void edit(const Edit& edit);
  /// Follows one thing through every step from now on, or nothing.
  void track(const std::optional<ObjectId>& part, bool is_whole);
  [[nodiscard]] const std::optional<OrganismTracker>& tracker() const { return tracker_; }

 private:
  void record_step();

  LoadedWorld loaded_;
  Scenario scenario_;
  RunHistory history_;
  std::optional<OrganismTracker> tracker_;
};

/// A snapshot that carries the history, and is fit to pass on: it names its scenario, and that
/// one's files, without their folders.
void write_with_history(std::ostream& out, const LoadedWorld& loaded, const RunHistory& history);

}  // namespace biotope
