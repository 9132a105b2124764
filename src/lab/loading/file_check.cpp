#include "lab/loading/file_check.hpp"

#include <filesystem>

#include "core/scenario/builtin_files.hpp"
#include "core/scenario/scenario_file.hpp"
#include "core/text/strings.hpp"
#include "core/world/event_schedule.hpp"
#include "lab/loading/loaded_world.hpp"
#include "lab/portraits/cards.hpp"
#include "system/files.hpp"

namespace biotope {
namespace {

namespace fs = std::filesystem;

using Kinds = std::span<const WorldKind>;

std::string check_scenario(Kinds kinds, const std::string& path, RunListener& listener) {
  const Scenario scenario = load_scenario(path, kinds);
  const WorldKind& kind = find_kind(kinds, scenario.world);
  kind.check(scenario);
  const std::vector<Event> events = schedule_of(scenario, kind.schema);
  if (!events.empty() && events.back().step > scenario.steps) {
    listener.warn(
        fmt::format("{} ends at step {}, before its event at step {}, unless run for longer.", path,
                    scenario.steps, events.back().step));
  }
  return fmt::format("a sound {} scenario of {} steps", scenario.world, scenario.steps);
}

std::string check_snapshot(Kinds kinds, const std::string& path, RunListener& listener) {
  const Snapshot snapshot(path);
  restore_world(kinds, snapshot, {}, listener);
  return fmt::format("a sound snapshot of {}, seed {}, at step {}",
                     snapshot.identity().scenario_name, snapshot.identity().seed, snapshot.step());
}

std::string verdict_on(const RunLog& log, const std::string& path) {
  const std::optional<RunIdentity> identity = log.identity();
  if (!identity) throw InputError({path}, "records no run.");
  return fmt::format("a sound run of {}, seed {}", identity->scenario_name, identity->seed);
}

/// `newest` was opened first, since the run may go on.
std::string check_log_of(const RunPaths& run, const std::optional<Snapshot>& newest) {
  const std::optional<RunLog> log = run.read_log();
  if (!log) throw InputError({run.log()}, "is missing, or records no run.");
  if (newest && !log->identity()->is_same_run(newest->identity())) {
    static_cast<void>(log->verify(std::nullopt));  // Damage would be the likelier cause.
    throw InputError({run.log()}, "is of another run than its snapshots.");
  }
  if (const auto fault = newest ? run.verify(*log, *newest) : log->verify(std::nullopt))
    throw InputError(describe(*fault, run));
  return verdict_on(*log, run.log());
}

std::string check_log(const std::string& path) {
  std::vector<DamagedSnapshot> damaged;
  const RunPaths run{fs::path(path).parent_path()};
  if (run.log() == path) return check_log_of(run, newest_sound_snapshot(run, damaged));
  const RunLog log(path, DatabaseAccess::read);
  const std::string verdict = verdict_on(log, path);
  if (const auto fault = log.verify(std::nullopt)) throw InputError({path}, fault->cause());
  return verdict;
}

/// Newer rules may refuse what older ones took, and that is no damage.
bool is_an_older_runs_own_scenario(Kinds kinds, const RunPaths& run) {
  const std::optional<RunLog> log = run.read_log();
  if (!log) return false;
  const RunIdentity identity = *log->identity();
  return identity.rules_version < find_kind(kinds, identity.world).rules_version &&
         read_file(run.scenario(), SIZE_MAX) == identity.scenario_text;
}

/// Names every fault, not only the first.
std::string check_run(Kinds kinds, const RunPaths& run, RunListener& listener) {
  const std::map<std::uint64_t, std::string> snapshots = run.snapshots();
  if (snapshots.empty()) throw no_snapshot_error(run, {});
  std::vector<std::string> faults;
  const auto attempt = [&](const std::function<void()>& check) {
    try {
      check();
    } catch (const InputError& fault) {
      faults.emplace_back(fault.what());
    }
  };
  std::string verdict;
  attempt([&] { verdict = check_log(run.log()); });
  attempt([&] {
    try {
      check_scenario(kinds, run.scenario(), listener);
    } catch (const InputError& fault) {
      if (!is_an_older_runs_own_scenario(kinds, run)) throw;
      listener.warn(
          fmt::format("{} can be resumed, but its scenario can no longer start a new run: {}",
                      run.folder, fault.what()));
    }
  });
  const std::vector<std::string> paths = run.snapshots_and_origin();
  for (std::size_t done = 0; done < paths.size(); ++done) {
    const std::size_t earlier_faults = faults.size();
    attempt([&] { check_snapshot(kinds, paths[done], listener); });
    // A run that goes on may have thinned it away meanwhile.
    if (!fs::exists(fs::symlink_status(paths[done]))) faults.resize(earlier_faults);
    listener.finished(done + 1, paths.size(), "snapshots");
  }
  if (!faults.empty()) throw InputError(joined(faults, "\n"));
  return fmt::format("{}, with {} snapshot(s) up to step {}", verdict, snapshots.size(),
                     snapshots.rbegin()->first);
}

/// A file that only a scenario's key gives meaning to, such as a map, is tried as that key's value.
std::optional<std::string> check_as_value(Kinds kinds, const std::string& path) {
  const std::string extension = lower_case(fs::path(path).extension().string());
  for (const WorldKind& kind : kinds) {
    for (const Parameter& parameter : kind.schema.parameters) {
      if (parameter.type != ValueType::file || parameter.extension != extension) continue;
      kind.check(parse_scenario(fmt::format("world = '{}'", kind.name), path, kinds,
                                {fmt::format("{}=\"{}\"", parameter.key, path)}));
      return fmt::format("sound as the {}'s '{}'", kind.name, parameter.key);
    }
  }
  return std::nullopt;
}

std::string check_picture(Kinds kinds, const std::string& path) {
  const Attachment file{path, read_file(path)};
  std::optional<CreatureCard> card = card_in(file);
  if (!card) {
    if (const std::optional<std::string> verdict = check_as_value(kinds, path)) {
      return *verdict +
             ". It holds no genome, so if it was a creature's card, that has been stripped";
    }
    card = read_card(file);  // Which says what it lacks.
  }
  const WorldKind& kind = find_kind(kinds, card->world, {path});
  return "a card of " + kind.check_genome({path, card->genome_text()});
}

std::optional<std::string> check_as_code(Kinds kinds, const std::string& path, bool exists) {
  const std::string name = lower_case(path);
  for (const WorldKind& kind : kinds) {
    if (exists && kind.names_a_genome(path))
      return kind.check_genome({path, read_genome_file(path, kind)});
    for (const auto& [extension, check] : {std::pair(kind.genome_extension, kind.check_genome),
                                           std::pair(kind.script_extension, kind.check_script)}) {
      if (extension.empty()) continue;
      const Builtin* builtin = exists ? nullptr : find_builtin(kind.name, path, extension);
      if (builtin != nullptr) return check({builtin->name(), std::string(builtin->bytes)});
      // Notepad adds ".txt" unasked.
      if (name.ends_with(extension) || name.ends_with(extension + ".txt"))
        return check({path, read_text_file(path)});
    }
  }
  return std::nullopt;
}

}  // namespace

std::string check_file(Kinds kinds, const std::string& path, RunListener& listener) {
  std::error_code ignored;
  if (is_folder(path) && (is_saved_world(path) || !is_built_in(path, kinds)))
    return check_run(kinds, {path}, listener);
  const bool exists = fs::exists(path, ignored) && !is_folder(path);
  if (path.ends_with(snapshot_extension) || Snapshot::is_one(path)) {
    return check_snapshot(kinds, path, listener);
  }
  if (exists && path.ends_with(".sqlite")) return check_log(path);
  if (is_a_png_file(path)) return check_picture(kinds, path);
  if (const auto verdict = check_as_code(kinds, path, exists)) return *verdict;
  if (const auto verdict = exists ? check_as_value(kinds, path) : std::nullopt) return *verdict;
  return check_scenario(kinds, path, listener);
}

}  // namespace biotope
