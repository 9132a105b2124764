#include "lab/runner.hpp"

#include <filesystem>

#include "core/scenario_file.hpp"
#include "lab/row_repair.hpp"
#include "lab/stepping.hpp"

namespace biotope {
namespace {

namespace fs = std::filesystem;

using Kinds = std::span<const WorldKind>;

std::string new_folder(const RunOptions& options, const RunIdentity& identity,
                       const std::string& suffix = "") {
  if (!options.out.empty()) return options.out;
  return make_new_folder(fs::path(options.new_runs) / (run_name(identity) + suffix));
}

Summary go_on(LoadedWorld& loaded, FolderLock lock, const std::vector<Damage>& damaged,
              const RunOptions& options, Watcher& watcher) {
  const auto reopen = [&] {
    return RunFolder::reopen(std::move(lock), loaded.identity, *loaded.world, loaded.edits,
                             damaged);
  };
  return run_to_the_end(loaded, reopen, options, watcher);
}

Summary run_anew(LoadedWorld loaded, const RunOptions& options, Watcher& watcher) {
  const auto create = [&] {
    return RunFolder::create(new_folder(options, loaded.identity), loaded.identity, *loaded.world);
  };
  return run_to_the_end(loaded, create, options, watcher);
}

Summary branch(Kinds kinds, const Snapshot& snapshot, const RunOptions& options, Watcher& watcher) {
  if (!options.out.empty()) RunFolder::require_vacant(options.out);
  LoadedWorld loaded = restore_world(kinds, snapshot, options.engine, watcher, options.overrides);
  const auto create = [&] {
    const std::string folder =
        new_folder(options, loaded.identity, fmt::format("-from-{}", snapshot.step()));
    return RunFolder::create(folder, loaded.identity, *loaded.world, &snapshot);
  };
  return run_to_the_end(loaded, create, options, watcher);
}

/// With no sound snapshot, a run that began from its scenario can still be made again from its
/// seed.
Summary start_again(Kinds kinds, FolderLock lock, const std::vector<Damage>& damaged,
                    const RunOptions& options, Watcher& watcher) {
  const RunPaths home{lock.folder()};
  std::optional<RunIdentity> identity;
  if (const std::optional<RunLog> log = home.read_log(); log && log->branched_from().empty()) {
    static_cast<void>(log->verify(std::nullopt));  // Its rows are all computed again.
    identity = log->identity();
  }
  if (!identity ||
      identity->rules_version != find_kind(kinds, identity->world, {home.log()}).rules_version) {
    throw nothing_saved(home, damaged);
  }
  watcher.warn("there is no sound snapshot, so the run starts again from its scenario and seed.");
  const Scenario scenario = parse_scenario(identity->scenario_text, home.log(), kinds);
  LoadedWorld loaded = start_world(kinds, scenario, identity->seed, options.engine);
  loaded.identity = *identity;
  return go_on(loaded, std::move(lock), damaged, options, watcher);
}

/// The run folder that `saved` stands at the very end of, if any.
std::optional<RunPaths> run_ending_at(const std::string& saved) {
  if (is_folder(saved)) return RunPaths{saved};
  std::optional<RunPaths> home = RunPaths::around(saved);
  if (!home) return std::nullopt;
  const std::map<std::uint64_t, std::string> snapshots = home->snapshots();
  std::error_code ignored;
  const bool is_newest =
      !snapshots.empty() && fs::equivalent(snapshots.rbegin()->second, saved, ignored);
  return is_newest ? home : std::nullopt;
}

}  // namespace

Summary run_scenario(Kinds kinds, const std::string& scenario, std::uint64_t seed,
                     const RunOptions& options, Watcher& watcher) {
  const Scenario loaded = load_scenario(scenario, kinds, options.overrides);
  if (!options.out.empty()) RunFolder::require_vacant(options.out);
  return run_anew(start_world(kinds, loaded, seed, options.engine), options, watcher);
}

Summary resume_run(Kinds kinds, const std::string& saved, const RunOptions& options,
                   Watcher& watcher) {
  std::error_code ignored;
  if (fs::exists(options.video.path, ignored)) {
    throw InputError({options.video.path},
                     "may hold the earlier part of this run, so it is kept. Name another video.");
  }
  const std::optional<RunPaths> home = run_ending_at(saved);
  if (!home || !options.overrides.empty() ||
      (!options.out.empty() && !fs::equivalent(options.out, home->folder, ignored))) {
    const Snapshot snapshot = open_saved(saved, watcher);
    // Only for its warning: the branch takes what it can.
    if (const auto run = RunPaths::around(snapshot.path())) can_go_on_in(*run, snapshot, watcher);
    return branch(kinds, snapshot, options, watcher);
  }
  // A snapshot that is named outright must be sound itself: nothing else was asked for.
  if (!is_folder(saved)) static_cast<void>(Snapshot(saved));
  // Locked before a snapshot is chosen, so that no other writer can add a newer one meanwhile.
  FolderLock lock(home->folder);
  std::vector<Damage> damaged;
  const std::optional<Snapshot> snapshot = fall_back(*home, damaged, watcher);
  if (!snapshot) return start_again(kinds, std::move(lock), damaged, options, watcher);
  if (const auto obstacle = repair_rows(kinds, *home, *snapshot, options.engine, watcher)) {
    watcher.warn(*obstacle + std::string(goes_on_elsewhere));
    return branch(kinds, *snapshot, options, watcher);
  }
  LoadedWorld loaded = restore_world(kinds, *snapshot, options.engine, watcher);
  return go_on(loaded, std::move(lock), damaged, options, watcher);
}

}  // namespace biotope
