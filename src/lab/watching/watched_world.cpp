#include "lab/watching/watched_world.hpp"

#include "core/scenario/scenario_file.hpp"
#include "lab/loading/private_paths.hpp"
#include "lab/loading/saved_start.hpp"

namespace biotope {

WatchedWorld WatchedWorld::start(std::span<const WorldKind> kinds, const Scenario& scenario,
                                 std::uint64_t seed) {
  LoadedWorld loaded = start_world(kinds, scenario, seed, {});
  RunHistory history = RunHistory::of(*loaded.world, *loaded.kind);
  return {std::move(loaded), std::move(history)};
}

WatchedWorld WatchedWorld::open(std::span<const WorldKind> kinds, const Snapshot& snapshot,
                                RunListener& listener) {
  LoadedWorld loaded = restore_world(kinds, snapshot, {}, listener);
  RunHistory history = RunHistory::carried_by(snapshot, *loaded.world, *loaded.kind);
  return {std::move(loaded), std::move(history)};
}

WatchedWorld::WatchedWorld(LoadedWorld loaded, RunHistory history)
    : loaded_(std::move(loaded)), scenario_(loaded_.scenario()), history_(std::move(history)) {
  record_step();
}

void WatchedWorld::record_step() {
  history_.statistics.observe(world());
  Chronicler& chronicler = history_.chronicler;
  if (!chronicler.is_due(world().step_count())) return;
  for (ChronicleEntry& entry :
       chronicler.take(chronicler.abridged(world().census()), world().chronicle_terms()))
    history_.chronicle.push_back(std::move(entry));
}

void WatchedWorld::step() {
  loaded_.world->step();
  record_step();
  if (tracker_) tracker_->observe(world());
}

void WatchedWorld::edit(const Edit& edit) {
  loaded_.world->apply(as_logged(edit, kind()));
  ++loaded_.edits;
  if (tracker_) tracker_->observe(world());
}

void WatchedWorld::track(const std::optional<ObjectId>& part, bool is_whole) {
  tracker_.reset();
  if (part) tracker_.emplace(*part, is_whole, world());
}

void write_with_history(std::ostream& out, const LoadedWorld& loaded, const RunHistory& history) {
  RunIdentity identity = loaded.identity;
  identity.scenario_name = without_folders(identity.scenario_name);
  identity.scenario_text =
      print_scenario(fit_to_pass_on(loaded.scenario(), *loaded.kind), loaded.kind->schema);
  write_snapshot(out, identity, loaded.now(), [&](StateWriter& writer) {
    PathTrimmer trimmer(writer);
    loaded.world->save(trimmer);
    history.save(writer);
  });
}

}  // namespace biotope
