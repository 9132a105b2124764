#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/world.hpp"
#include "lab/watcher.hpp"
#include "store/run_folder.hpp"
#include "store/snapshot.hpp"

namespace biotope {

/// A world in memory, with what is needed to save it and to say what it is.
struct LoadedWorld {
  const WorldKind* kind = nullptr;
  RunIdentity identity;
  std::uint64_t planned_steps = 0;  ///< The scenario's own `steps`.
  std::unique_ptr<World> world;
  std::uint64_t edits = 0;  ///< How many it has taken by hand.

  [[nodiscard]] Moment now() const { return {world->step_count(), edits}; }
};

/// "ocean-vents-1" for a built-in with seed 1, and "reef-1" for a file "my/reef.toml".
std::string run_name(const RunIdentity& identity);

/// The first of a run's logged edits that the world has yet to take; null if there is none.
const LoggedEdit* next_edit(const LoadedWorld& loaded, std::span<const LoggedEdit> edits);
/// Takes that edit if it belongs to this step, and says whether it did. One that no longer fits, as
/// may be under newer rules, is passed over with a warning.
bool replay_next_edit(LoadedWorld& loaded, std::span<const LoggedEdit> edits, Watcher& watcher);
/// All those of this step.
void replay_due_edits(LoadedWorld& loaded, std::span<const LoggedEdit> edits, Watcher& watcher);

LoadedWorld start_world(std::span<const WorldKind> kinds, const Scenario& scenario,
                        std::uint64_t seed, const Engine& engine);

/// Refuses an override of a fixed key or of a list, since those acted at step 0. Events that
/// are still to come may be changed or added.
LoadedWorld restore_world(std::span<const WorldKind> kinds, const Snapshot& snapshot,
                          const Engine& engine, Watcher& watcher,
                          const std::vector<std::string>& overrides = {});

/// Whether it is meant as a snapshot or a run folder, sound or not, rather than as a scenario.
bool is_saved_world(const std::string& name);
/// A scenario, genome or script. A folder of the same name hides it only if that is a run or a
/// sweep, and only from commands that take those.
bool is_built_in(const std::string& name, std::span<const WorldKind> kinds);
/// For commands that take only scenarios.
bool can_only_be_a_saved_world(const std::string& name, std::span<const WorldKind> kinds);

/// A snapshot file, or the newest sound snapshot of a run folder.
Snapshot open_saved(const std::string& saved, Watcher& watcher);

/// The newest sound snapshot, with a warning for each damaged one that is added to `passed_over`.
std::optional<Snapshot> fall_back(const RunPaths& run, std::vector<Damage>& passed_over,
                                  Watcher& watcher);

/// The first fault among the rows that lead to this snapshot. Throws `DamagedFile` if the folder's
/// run.sqlite is past mending, or is not the record of this run.
std::optional<RowFault> fault_up_to(const RunPaths& home, const Snapshot& snapshot);
/// Whether there is no such fault or damage. Warns if there is.
bool can_go_on_in(const RunPaths& home, const Snapshot& snapshot, Watcher& watcher);
inline constexpr std::string_view goes_on_elsewhere =
    " The run goes on in a new folder, which takes its earlier rows only if none is damaged.";
/// With its cure.
std::string describe(const RowFault& fault, const RunPaths& run);
/// For a reader of the rows `until` a step. Throws `DamagedFile` if any has been altered, and warns
/// if some are only missing.
void require_true_rows(const RunPaths& run, const RunLog& log, std::optional<std::uint64_t> until,
                       Watcher& watcher);

/// The error for a folder in which `fall_back` found nothing.
InputError nothing_saved(const RunPaths& run, const std::vector<Damage>& passed_over);

}  // namespace biotope
