#include <algorithm>

#include "core/scenario/scenario_file.hpp"
#include "lab/running/runner.hpp"

namespace biotope {
namespace {

/// The same steps gave another world, as they may in the garden on another build.
struct Divergence : std::exception {};

/// The newest from which the rows of `step` can be computed. The very first need no step taken.
std::optional<Snapshot> snapshot_before_rows(const RunPaths& run, std::uint64_t step) {
  const std::map<std::uint64_t, std::string> snapshots = run.snapshots();
  for (auto later = snapshots.lower_bound(step); later != snapshots.begin();) {
    if (std::optional<Snapshot> snapshot = sound_snapshot((--later)->second)) return snapshot;
  }
  std::optional<Snapshot> first = sound_snapshot(run.snapshots_and_origin().at(0));
  return first && run.read_log()->begins_at(first->history_point()) ? std::move(first)
                                                                    : std::nullopt;
}

void compute_rows(LoadedWorld& loaded, const RunPaths& run, std::uint64_t last_step,
                  RunListener& listener) {
  World& world = *loaded.world;
  RunLog log(run.log(), DatabaseAccess::write);
  const std::vector<LoggedEdit> edits = log.edits().all();
  const HistoryPoint start = loaded.now();
  const auto rewind = [&] {
    if (log.begins_at(start)) {
      log.rewind_to_nothing(world);
      log.observe(world);
    } else {
      log.rewind(world);
      log.skip_observation();
    }
  };
  const auto replay_to = [&](HistoryPoint target) {
    while (loaded.now() < target) {
      if (listener.interrupts()) throw Interrupted();
      if (replay_next_edit(loaded, edits, listener)) continue;
      if (world.step_count() >= target.step) throw Divergence();
      const LoggedEdit* edit = next_edit(loaded, edits);
      world.advance(std::min(target.step, edit != nullptr ? edit->step : target.step) -
                    world.step_count());
      log.observe(world);
      if (world.step_count() % steps_between_rows == 0)
        listener.finished(world.step_count() - start.step, last_step - start.step, "steps");
    }
  };
  // The old rows stay unless every snapshot shows that the new ones are those of this very run.
  log.transaction([&] {
    rewind();
    for (const auto& [step, path] : run.snapshots()) {
      const bool is_ahead = step <= last_step && (step > start.step || step == last_step);
      const std::optional<Snapshot> next = is_ahead ? sound_snapshot(path) : std::nullopt;
      if (!next) continue;
      if (next->identity().rules_version != loaded.kind->rules_version) throw Divergence();
      replay_to(next->history_point());
      if (world.hash() != next->hash()) throw Divergence();
      log.commit();
    }
  });
}

}  // namespace

std::optional<std::string> repair_rows(std::span<const WorldKind> kinds, const RunPaths& run,
                                       const Snapshot& newest, const Engine& engine,
                                       RunListener& listener) {
  std::optional<RowFault> fault;
  try {
    fault = fault_up_to(run, newest);
  } catch (const DamagedFile& damage) {
    return damage.what();
  }
  if (!fault) return std::nullopt;
  const std::string finding = fmt::format("{}: {}", run.log(), fault->cause());
  const std::optional<Snapshot> earlier = snapshot_before_rows(run, fault->step);
  if (!earlier) return finding + " No sound snapshot is early enough to compute them again.";
  if (newest.identity().rules_version != find_kind(kinds, newest.identity().world).rules_version)
    return finding + " They arose under other rules, so they cannot be computed again.";
  listener.warn(fmt::format("{} The rows of steps {} to {} are computed again.", finding,
                            earlier->step(), newest.step()));
  try {
    RunListener silent;
    LoadedWorld loaded = restore_world(kinds, *earlier, engine, silent);
    compute_rows(loaded, run, newest.step(), listener);
  } catch (const Divergence&) {
    return finding + " This Biotope does not reach the same world, so it cannot mend them.";
  }
  return std::nullopt;
}

}  // namespace biotope
