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
};

LoadedWorld start_world(std::span<const WorldKind> kinds, const Scenario& scenario,
                        std::uint64_t seed, const Engine& engine);

/// Refuses an override of a fixed key or of a list, since those acted at step 0. Events that
/// are still to come may be changed or added.
LoadedWorld restore_world(std::span<const WorldKind> kinds, const Snapshot& snapshot,
                          const Engine& engine, Watcher& watcher,
                          const std::vector<std::string>& overrides = {});

/// A snapshot file, or the newest sound snapshot of a run folder.
Snapshot open_saved(const std::string& saved, Watcher& watcher);

/// The newest sound snapshot, with a warning for each damaged one that is added to `passed_over`.
std::optional<Snapshot> fall_back(const RunPaths& run, std::vector<Damage>& passed_over,
                                  Watcher& watcher);

/// The error for a folder in which `fall_back` found nothing.
InputError nothing_saved(const RunPaths& run, const std::vector<Damage>& passed_over);

}  // namespace biotope
