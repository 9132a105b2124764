#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/world/world.hpp"
#include "lab/run_listener.hpp"
#include "store/folder/run_folder.hpp"
#include "store/snapshot/snapshot.hpp"

namespace biotope {

/// A world in memory, with what is needed to save it and to say what it is.
struct LoadedWorld {
  const WorldKind* kind = nullptr;
  RunIdentity identity;
  std::uint64_t planned_steps = 0;  ///< The scenario's own `steps`.
  std::unique_ptr<World> world;
  std::uint64_t edits = 0;  ///< How many it has taken by hand.

  [[nodiscard]] HistoryPoint now() const { return {world->step_count(), edits}; }
  /// The one that the world was made from.
  [[nodiscard]] Scenario scenario() const;
};

/// "ocean-origins-1" for a built-in with seed 1, and "reef-1" for a file "my/reef.toml".
std::string run_name(const RunIdentity& identity);

/// The edit as a replay will read it: checked, and with its defaults filled in.
Edit as_logged(const Edit& edit, const WorldKind& kind);
/// The first of a run's logged edits that the world has yet to take; null if there is none.
const LoggedEdit* next_edit(const LoadedWorld& loaded, std::span<const LoggedEdit> edits);
/// Takes that edit if it belongs to this step, and says whether it did. One that no longer fits, as
/// may be under newer rules, is passed over with a warning.
bool replay_next_edit(LoadedWorld& loaded, std::span<const LoggedEdit> edits,
                      RunListener& listener);
/// All those of this step.
void replay_due_edits(LoadedWorld& loaded, std::span<const LoggedEdit> edits,
                      RunListener& listener);

LoadedWorld start_world(std::span<const WorldKind> kinds, const Scenario& scenario,
                        std::uint64_t seed, const Engine& engine);

/// Refuses an override of a fixed key or of a list, since those acted at step 0. Events that
/// are still to come may be changed or added.
LoadedWorld restore_world(std::span<const WorldKind> kinds, const Snapshot& snapshot,
                          const Engine& engine, RunListener& listener,
                          const std::vector<std::string>& overrides = {});

/// Whether it is meant as a snapshot or a run folder, sound or not, rather than as a scenario.
bool is_saved_world(const std::string& name);
/// A scenario, genome or script. A folder of the same name hides it only if that is a run or a
/// sweep, and only from commands that take those.
bool is_built_in(const std::string& name, std::span<const WorldKind> kinds);
/// For commands that take only scenarios.
bool can_only_be_a_saved_world(const std::string& name, std::span<const WorldKind> kinds);

/// A snapshot file, or the newest sound snapshot of a run folder.
Snapshot open_saved(const std::string& saved, RunListener& listener);

/// The newest sound snapshot, with a warning for each damaged one that is added to `passed_over`.
std::optional<Snapshot> newest_snapshot_or_warn(const RunPaths& run,
                                                std::vector<DamagedSnapshot>& passed_over,
                                                RunListener& listener);

/// The first fault among the rows that lead to this snapshot. Throws `DamagedFile` if the folder's
/// run.sqlite is beyond repair, or is not the record of this run.
std::optional<RowFault> fault_up_to(const RunPaths& run, const Snapshot& snapshot);
/// Whether there is no such fault or damage. Warns if there is.
bool can_resume_in(const RunPaths& run, const Snapshot& snapshot, RunListener& listener);
inline constexpr std::string_view resumed_elsewhere_note =
    " The run goes on in a new folder, which takes its earlier rows only if none is damaged.";
/// With its cure.
std::string describe(const RowFault& fault, const RunPaths& run);
/// `fault` is what `verify` found. Throws `DamagedFile` if any row has been altered, and warns
/// if some are only missing.
void require_unaltered_rows(const RunPaths& run, const RunLog& log, std::optional<RowFault> fault,
                            RunListener& listener);

/// The error for a folder in which `newest_snapshot_or_warn` found nothing.
InputError no_snapshot_error(const RunPaths& run, const std::vector<DamagedSnapshot>& passed_over);

}  // namespace biotope
