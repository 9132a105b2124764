#include "lab/loading/loaded_world.hpp"

#include <algorithm>
#include <filesystem>

#include "core/scenario/builtin_files.hpp"
#include "core/scenario/scenario_file.hpp"
#include "core/text/strings.hpp"
#include "core/world/event_schedule.hpp"

namespace biotope {
namespace {

void refuse_fixed(const Schema& schema, std::string_view assignment) {
  const std::string key = lower_case(trimmed(assignment.substr(0, assignment.find('='))));
  bool is_fixed = false;
  for (const Parameter& parameter : schema.parameters) {
    is_fixed |= parameter.is_fixed && parameter.key == key;
  }
  for (const ListSchema& list : schema.lists) {
    is_fixed |= list.is_fixed && (key + ".").starts_with(list.key + ".");
  }
  if (!is_fixed) return;
  throw InputError({std::string(override_origin)},
                   fmt::format("'{}' shaped the world at step 0, so it cannot change now. Start a "
                               "new run to change it.",
                               excerpt(key)));
}

void refuse_past_events(const Scenario& scenario, std::uint64_t now) {
  const auto events = scenario.lists.find(events_list);
  if (events == scenario.lists.end()) return;
  for (const Settings& event : events->second) {
    const auto step = static_cast<std::uint64_t>(event.whole("step"));
    if (step > now || (event.has("every") && step < now)) continue;
    for (const std::string& key : event.keys()) {
      if (event.origin(key).file != override_origin) continue;
      throw InputError(event.origin(key),
                       fmt::format("an event at step {} can no longer happen: the world is at step "
                                   "{}. Give it a later step.",
                                   step, now));
    }
  }
}

std::unique_ptr<World> restore_from(const Snapshot& snapshot, const WorldKind& kind,
                                    const Scenario& scenario, const Engine& engine) {
  /// Tells the faults of the file from those of the engine or scenario, which come before reading.
  struct TrackingReader final : StateReader {
    const Snapshot* snapshot = nullptr;
    mutable bool has_begun = false;
    [[nodiscard]] std::optional<Column> find(std::string_view name) const override {
      has_begun = true;
      return snapshot->find(name);
    }
  } tracking;
  tracking.snapshot = &snapshot;
  try {
    return kind.restore(scenario, tracking, engine);
  } catch (const DamagedFile&) {
    throw;
  } catch (const InputError& fault) {
    if (!tracking.has_begun) throw;
    throw InputError({snapshot.path()}, fault.what());
  }
}

}  // namespace

Scenario LoadedWorld::scenario() const {
  Scenario made_from = parse_scenario(identity.scenario_text, identity.scenario_name, {kind, 1});
  made_from.name = identity.scenario_name;
  return made_from;
}

Edit as_logged(const Edit& edit, const WorldKind& kind) {
  return parse_edits(print_edit(edit), kind, "").at(0);
}

std::string run_name(const RunIdentity& identity) {
  const std::filesystem::path scenario = identity.scenario_name;
  std::string name = scenario.has_extension() ? scenario.stem() : scenario.relative_path();
  std::ranges::replace(name, '/', '-');
  return fmt::format("{}-{}", name, identity.seed);
}

const LoggedEdit* next_edit(const LoadedWorld& loaded, std::span<const LoggedEdit> edits) {
  const auto next = std::ranges::upper_bound(edits, loaded.edits, {}, &LoggedEdit::number);
  return next == edits.end() ? nullptr : &*next;
}

bool replay_next_edit(LoadedWorld& loaded, std::span<const LoggedEdit> edits,
                      RunListener& listener) {
  const LoggedEdit* next = next_edit(loaded, edits);
  if (next == nullptr || next->step > loaded.world->step_count()) return false;
  loaded.edits = next->number;
  try {
    for (const Edit& edit : parse_edits(next->text, *loaded.kind)) loaded.world->apply(edit);
  } catch (const InputError& fault) {
    listener.warn(fmt::format("edit {} of step {} ({}) is left out: {}", next->number, next->step,
                              excerpt(next->label), fault.what()));
  }
  return true;
}

void replay_due_edits(LoadedWorld& loaded, std::span<const LoggedEdit> edits,
                      RunListener& listener) {
  while (replay_next_edit(loaded, edits, listener)) continue;
}

LoadedWorld start_world(std::span<const WorldKind> kinds, const Scenario& scenario,
                        std::uint64_t seed, const Engine& engine) {
  const WorldKind& kind = find_kind(kinds, scenario.world);
  return {
      &kind,
      {kind.name, kind.rules_version, seed, scenario.name, print_scenario(scenario, kind.schema)},
      scenario.steps,
      kind.create(scenario, seed, engine)};
}

LoadedWorld restore_world(std::span<const WorldKind> kinds, const Snapshot& snapshot,
                          const Engine& engine, RunListener& listener,
                          const std::vector<std::string>& overrides) {
  RunIdentity identity = snapshot.identity();
  const WorldKind& kind = find_kind(kinds, identity.world, {snapshot.path()});
  for (const std::string& assignment : overrides) refuse_fixed(kind.schema, assignment);
  Scenario scenario =
      parse_scenario(identity.scenario_text, snapshot.path(), {&kind, 1}, overrides);
  scenario.name = identity.scenario_name;
  refuse_past_events(scenario, snapshot.step());
  if (!overrides.empty()) identity.scenario_text = print_scenario(scenario, kind.schema);
  std::unique_ptr<World> world = restore_from(snapshot, kind, scenario, engine);

  if (identity.rules_version != kind.rules_version) {
    listener.warn(
        fmt::format("{} was saved under version {} of the rules of '{}', and these are version {}. "
                    "It runs, but its future will differ from what it would have been.",
                    snapshot.path(), identity.rules_version, kind.name, kind.rules_version));
    identity.rules_version = kind.rules_version;
  } else if (overrides.empty() && world->hash() != snapshot.hash()) {
    throw InputError({snapshot.path()}, "does not give back the world that was saved in it.");
  }
  return {&kind, std::move(identity), scenario.steps, std::move(world),
          snapshot.history_point().edits};
}

std::optional<Snapshot> newest_snapshot_or_warn(const RunPaths& run,
                                                std::vector<DamagedSnapshot>& passed_over,
                                                RunListener& listener) {
  std::optional<Snapshot> snapshot = newest_sound_snapshot(run, passed_over);
  for (const DamagedSnapshot& damage : passed_over) listener.warn(damage.message);
  if (snapshot && !passed_over.empty()) {
    listener.warn(fmt::format("using the newest sound snapshot, of step {}.", snapshot->step()));
  }
  return snapshot;
}

std::optional<RowFault> fault_up_to(const RunPaths& run, const Snapshot& snapshot) {
  const std::optional<RunLog> log = run.read_log_of(snapshot.identity());
  if (!log) throw DamagedFile({run.log()}, "is missing, or is of another run.");
  const std::optional<RowFault> fault = run.verify(*log, snapshot);
  return fault && fault->step <= snapshot.step() ? fault : std::nullopt;
}

bool can_resume_in(const RunPaths& run, const Snapshot& snapshot, RunListener& listener) {
  std::string obstacle;
  try {
    const std::optional<RowFault> fault = fault_up_to(run, snapshot);
    if (!fault) return true;
    obstacle = describe(*fault, run);
  } catch (const DamagedFile& damage) {
    obstacle = damage.what();
  }
  listener.warn(obstacle + std::string(resumed_elsewhere_note));
  return false;
}

std::string describe(const RowFault& fault, const RunPaths& run) {
  const bool may_be_waiting = !fault.is_altered && FolderLock::may_be_held(run.folder);
  return fmt::format(
      "{}: {} {}Resuming the run folder computes them again, unless its world's rules have "
      "changed.",
      run.log(), fault.cause(),
      may_be_waiting ? "A run that is still going may only be waiting to write them. " : "");
}

void require_unaltered_rows(const RunPaths& run, const RunLog& log, std::optional<RowFault> fault,
                            RunListener& listener) {
  if (fault && fault->is_altered) throw DamagedFile(describe(*fault, run));
  if (fault) listener.warn(describe(*fault, run));
  if (const auto step = log.has_gaps_before())
    listener.warn(fmt::format(
        "{} lacks some rows before step {}, which the run that it branched from had lost.",
        run.log(), *step));
}

InputError no_snapshot_error(const RunPaths& run, const std::vector<DamagedSnapshot>& passed_over) {
  if (std::error_code ignored; std::filesystem::exists(run.folder + "/sweep.json", ignored))
    return {{run.folder}, "is a sweep, which 'biotope sweep' goes on with. Its runs lie in runs/."};
  return {{run.folder},
          passed_over.empty()
              ? "holds no snapshots: it is not a run folder, or its run had hardly begun."
              : "none of its snapshots is sound."};
}

bool is_saved_world(const std::string& name) {
  const RunPaths run{name};
  return name.ends_with(snapshot_extension) || Snapshot::is_one(name) ||
         is_folder(run.snapshot_folder());
}

bool is_built_in(const std::string& name, std::span<const WorldKind> kinds) {
  const std::string lowered = lower_case(name);
  return std::ranges::count(kinds, lowered, &WorldKind::name) > 0 ||
         std::ranges::count(builtins(), lowered, &Builtin::name) > 0;
}

bool can_only_be_a_saved_world(const std::string& name, std::span<const WorldKind> kinds) {
  return is_saved_world(name) && !(is_folder(name) && is_built_in(name, kinds));
}

Snapshot open_saved(const std::string& saved, RunListener& listener) {
  if (!is_folder(saved)) return Snapshot(saved);
  std::vector<DamagedSnapshot> passed_over;
  std::optional<Snapshot> snapshot = newest_snapshot_or_warn({saved}, passed_over, listener);
  if (!snapshot) throw no_snapshot_error({saved}, passed_over);
  return std::move(*snapshot);
}

}  // namespace biotope
