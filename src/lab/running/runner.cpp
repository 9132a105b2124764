#include "lab/running/runner.hpp"

#include <filesystem>

#include "core/scenario/scenario_file.hpp"
#include "lab/loading/scenario_source.hpp"

namespace biotope {
namespace {

namespace fs = std::filesystem;

using Kinds = std::span<const WorldKind>;

std::string new_folder(const RunOptions& options, const RunIdentity& identity,
                       const std::string& suffix = "") {
  if (!options.out.empty()) return options.out;
  return make_new_folder(fs::path(options.new_runs) / (run_name(identity) + suffix));
}

Summary start_run(Kinds kinds, const Scenario& scenario, std::uint64_t seed,
                  const RunOptions& options, RunListener& listener) {
  if (!options.out.empty()) RunFolder::require_vacant(options.out);
  LoadedWorld loaded = start_world(kinds, scenario, seed, options.engine);
  const auto create = [&] {
    return RunFolder::create(new_folder(options, loaded.identity), loaded.identity, *loaded.world);
  };
  return run_to_completion(loaded, create, options, listener);
}

Summary resume_in_place(LoadedWorld& loaded, FolderLock lock,
                        const std::vector<DamagedSnapshot>& damaged, const RunOptions& options,
                        RunListener& listener) {
  const auto reopen = [&] {
    return RunFolder::reopen(std::move(lock), loaded.identity, *loaded.world, loaded.edits,
                             damaged);
  };
  return run_to_completion(loaded, reopen, options, listener);
}

Summary branch(Kinds kinds, const Snapshot& snapshot, const RunOptions& options,
               RunListener& listener) {
  if (!options.out.empty()) RunFolder::require_vacant(options.out);
  LoadedWorld loaded = restore_world(kinds, snapshot, options.engine, listener, options.overrides);
  const auto create = [&] {
    const std::string folder =
        new_folder(options, loaded.identity, fmt::format("-from-{}", snapshot.step()));
    return RunFolder::create(folder, loaded.identity, *loaded.world, &snapshot);
  };
  return run_to_completion(loaded, create, options, listener);
}

/// With no sound snapshot, a run that began from its scenario can still be made again from its
/// seed.
Summary start_again(Kinds kinds, FolderLock lock, const std::vector<DamagedSnapshot>& damaged,
                    const RunOptions& options, RunListener& listener) {
  const RunPaths run{lock.folder()};
  std::optional<RunIdentity> identity;
  if (const std::optional<RunLog> log = run.read_log(); log && log->branched_from().empty()) {
    static_cast<void>(log->verify(std::nullopt));  // Its rows are all computed again.
    identity = log->identity();
  }
  if (!identity ||
      identity->rules_version != find_kind(kinds, identity->world, {run.log()}).rules_version) {
    throw no_snapshot_error(run, damaged);
  }
  listener.warn("there is no sound snapshot, so the run starts again from its scenario and seed.");
  const Scenario scenario = parse_scenario(identity->scenario_text, run.log(), kinds);
  LoadedWorld loaded = start_world(kinds, scenario, identity->seed, options.engine);
  loaded.identity = *identity;
  return resume_in_place(loaded, std::move(lock), damaged, options, listener);
}

/// The run folder that `saved` stands at the very end of, if any.
std::optional<RunPaths> run_ending_at(const std::string& saved) {
  if (is_folder(saved)) return RunPaths{saved};
  std::optional<RunPaths> run = RunPaths::around(saved);
  if (!run) return std::nullopt;
  const std::map<std::uint64_t, std::string> snapshots = run->snapshots();
  std::error_code ignored;
  const bool is_newest =
      !snapshots.empty() && fs::equivalent(snapshots.rbegin()->second, saved, ignored);
  return is_newest ? run : std::nullopt;
}

}  // namespace

Summary run_scenario(Kinds kinds, const std::string& scenario, std::uint64_t seed,
                     const RunOptions& options, RunListener& listener) {
  return start_run(kinds, load_scenario(scenario, kinds, options.overrides), seed, options,
                   listener);
}

Summary replay_run(Kinds kinds, const std::string& saved, std::uint64_t seed,
                   const RunOptions& options, RunListener& listener) {
  const ScenarioSource source = ScenarioSource::starting_from(kinds, saved, listener);
  return start_run(kinds, source.with(options.overrides), seed, options, listener);
}

Summary resume_run(Kinds kinds, const std::string& saved, const RunOptions& options,
                   RunListener& listener) {
  std::error_code ignored;
  if (fs::exists(options.video.path, ignored)) {
    throw InputError({options.video.path},
                     "may hold the earlier part of this run, so it is kept. Name another video.");
  }
  const std::optional<RunPaths> run = run_ending_at(saved);
  if (!run || !options.overrides.empty() ||
      (!options.out.empty() && !fs::equivalent(options.out, run->folder, ignored))) {
    const Snapshot snapshot = open_saved(saved, listener);
    // Only for its warning: the branch takes what it can.
    if (const auto parent = RunPaths::around(snapshot.path()))
      can_resume_in(*parent, snapshot, listener);
    return branch(kinds, snapshot, options, listener);
  }
  // A snapshot that is named outright must be sound itself: nothing else was asked for.
  if (!is_folder(saved)) static_cast<void>(Snapshot(saved));
  // Locked before a snapshot is chosen, so that no other writer can add a newer one meanwhile.
  FolderLock lock(run->folder);
  std::vector<DamagedSnapshot> damaged;
  const std::optional<Snapshot> snapshot = newest_snapshot_or_warn(*run, damaged, listener);
  if (!snapshot) return start_again(kinds, std::move(lock), damaged, options, listener);
  if (const auto obstacle = repair_rows(kinds, *run, *snapshot, options.engine, listener)) {
    listener.warn(*obstacle + std::string(resumed_elsewhere_note));
    return branch(kinds, *snapshot, options, listener);
  }
  LoadedWorld loaded = restore_world(kinds, *snapshot, options.engine, listener);
  return resume_in_place(loaded, std::move(lock), damaged, options, listener);
}

}  // namespace biotope
