#include "lab/sweep/sweep_folder.hpp"

#include <filesystem>
#include <set>

#include "core/scenario/scenario_file.hpp"
#include "core/text/strings.hpp"
#include "store/folder/run_folder.hpp"
#include "system/files.hpp"

namespace biotope::sweep {
namespace {

namespace fs = std::filesystem;

constexpr int sweep_format = 1;

FolderLock made_and_locked(const std::string& folder) {
  if (folder.empty()) throw InputError("'--out' is empty, but must name a folder.");
  if (fs::exists(folder) && !is_folder(folder))
    throw InputError({folder}, "is a file, so it cannot be the sweep's folder.");
  make_folder(folder);
  return FolderLock(folder);
}

}  // namespace

bool SweepFolder::has_other_rules(const std::string& folder, const WorldKind& kind) {
  const fs::path mark = fs::path(folder) / "sweep.json";
  if (std::error_code absent; !fs::exists(mark, absent)) return false;
  const json::Members found = json::members_of(read_text_file(mark));
  return json::member(found, "format") == std::to_string(sweep_format) &&
         json::member(found, "rules_version") != std::to_string(kind.rules_version);
}

SweepFolder::SweepFolder(const std::string& folder, const ParameterGrid& grid,
                         const GridScenarios& scenarios, RunListener& listener)
    : lock_(made_and_locked(folder)), grid_(grid), scenarios_(scenarios) {
  begin_or_check_mark(listener);
  remove_unfinished_files(folder);
  require_the_same_scenarios(listener);
  if (!fs::exists(path("scenario.toml")))
    write_atomically(path("scenario.toml"), scenarios.base_text());
  make_folder(path("runs"));
}

void SweepFolder::begin_or_check_mark(RunListener& listener) {
  const std::string& folder = lock_.folder();
  const std::vector<std::string> keys = grid_.keys();
  const std::uint32_t rules_version = scenarios_.kind().rules_version;
  const std::string mark = path("sweep.json");
  if (!fs::exists(mark)) {
    for (const char* name :
         {"runs", "scenario.toml", "results.csv", "means.csv", "report.html", "run.sqlite"}) {
      if (fs::exists(path(name)))
        throw InputError({path(name)}, "is not a sweep's, and is kept. Choose another folder.");
    }
    write_atomically(mark, json::object({{"format", std::to_string(sweep_format)},
                                         {"rules_version", std::to_string(rules_version)},
                                         {"keys", json::text(joined(keys, " "))},
                                         {"until", json::text(scenarios_.until())}}) +
                               '\n');
  }
  const json::Members found = json::members_of(read_text_file(mark));
  if (json::member(found, "format") != std::to_string(sweep_format))
    throw InputError({mark}, "is damaged, or in the format of a newer Biotope.");
  if (const std::string varied = json::member(found, "keys"); varied != joined(keys, " ")) {
    throw InputError({folder}, fmt::format("holds a sweep over '{}'. Vary the same keys, in that "
                                           "order, or choose another folder.",
                                           excerpt(varied)));
  }
  if (const std::string until = json::member(found, "until"); until != scenarios_.until()) {
    throw InputError({folder},
                     fmt::format("holds a sweep {}. Give the same, or choose another folder.",
                                 until.empty() ? "with no --until"
                                               : fmt::format("with --until '{}'", excerpt(until))));
  }
  const std::string first_rules = json::member(found, "rules_version");
  has_other_rules_ = first_rules != std::to_string(rules_version);
  if (!has_other_rules_) return;
  listener.warn(
      fmt::format("{} was begun under version {} of the rules of '{}', and these are version {}. "
                  "It goes on, but its future will differ from what it would have been. The tables "
                  "give each run's version.",
                  folder, excerpt(first_rules), scenarios_.kind().name, rules_version));
}

bool SweepFolder::holds(const std::string& file, const std::string& text,
                        const std::vector<std::string>& assignments) const {
  if (assignments.empty() && read_file(file, SIZE_MAX) == text) return true;
  const WorldKind& kind = scenarios_.kind();
  try {  // Printed anew, since another version may word it otherwise.
    return print_scenario(load_scenario(file, {&kind, 1}, assignments), kind.schema) == text;
  } catch (const InputError&) {
    return false;
  }
}

void SweepFolder::require_the_same_scenarios(RunListener& listener) const {
  const std::string base = path("scenario.toml");
  const auto refusal = [&](const std::string& file) {
    return InputError({file},
                      "is not the scenario that is asked for now, and one table must not mix two. "
                      "Give the scenario and --set as they were, or choose another folder.");
  };
  // What it says of the varied keys does not matter.
  if (fs::exists(base) && !holds(base, scenarios_.base_text()) &&
      !holds(base, scenarios_.text(0), grid_.assignments(0)))
    throw refusal(base);
  for (std::size_t point = 0; point < grid_.size(); ++point) {
    if (listener.interrupts()) throw Interrupted();
    const std::string file = scenario_of(point);
    if (fs::exists(file) && !holds(file, scenarios_.text(point))) throw refusal(file);
    listener.finished(point + 1, grid_.size(), "combinations compared");
  }
}

std::string SweepFolder::path(const std::string& within) const {
  return fs::path(lock_.folder()) / within;
}

std::string SweepFolder::run_of(const std::string& point, std::uint64_t seed) {
  return fmt::format("runs/{}/seed-{}", point, seed);
}

std::string SweepFolder::scenario_of(std::size_t point) const {
  return path(fmt::format("runs/{}/scenario.toml", grid_.name(point)));
}

void SweepFolder::keep_scenario(std::size_t point) const {
  const std::string file = scenario_of(point);
  if (fs::exists(file)) return;
  make_folder(fs::path(file).parent_path());
  write_atomically(file, scenarios_.text(point));
}

std::optional<RunResult> SweepFolder::result_of(const ResultRow& row) const {
  const std::string file = path(row.run + ".json");
  std::optional<RunResult> result =
      fs::exists(file) ? RunResult::read(read_file(file)) : std::nullopt;
  if (!result || !has_other_rules_) return result;
  // The summary has the rules that the run ended under, and its first snapshot those of its start.
  const std::vector<std::string> snapshots = RunPaths{path(row.run)}.snapshots_and_origin();
  if (const auto first = snapshots.empty() ? std::nullopt : sound_snapshot(snapshots.front()))
    result->rules_versions.insert(first->identity().rules_version);
  return result;
}

std::size_t SweepFolder::count_other_results(const std::vector<ResultRow>& rows) const {
  std::set<fs::path> named;
  for (const ResultRow& row : rows) named.insert(path(row.run + ".json"));
  std::size_t count = 0;
  for (const fs::directory_entry& point : fs::directory_iterator(path("runs"))) {
    std::error_code is_no_folder;
    for (const fs::directory_entry& entry : fs::directory_iterator(point, is_no_folder))
      count += entry.path().extension() == ".json" && !named.contains(entry.path()) ? 1 : 0;
  }
  return count;
}

void SweepFolder::keep_summary(const ResultRow& row, const std::string& summary) const {
  write_atomically(path(row.run + ".json"), summary);
}

bool SweepFolder::can_resume(const ResultRow& row, RunListener& listener) const {
  const RunPaths run{path(row.run)};
  try {
    std::vector<DamagedSnapshot> damaged;
    const std::optional<Snapshot> newest = newest_sound_snapshot(run, damaged);
    if (const std::optional<RunLog> log = run.read_log()) {
      if (!newest) {
        static_cast<void>(log->verify(std::nullopt));
        return true;
      }
      // Rows can be computed again under the rules that made them, from the first snapshot at
      // worst.
      const bool has_these_rules =
          log->identity()->rules_version == scenarios_.kind().rules_version;
      if (log->identity()->is_same_run(newest->identity())) {
        const std::optional<RowFault> fault = run.verify(*log, *newest);
        if (!fault || fault->step > newest->step() ||
            (has_these_rules &&
             log->begins_at(Snapshot(run.snapshots_and_origin().front()).history_point())))
          return true;
      }
    } else if (run.snapshots().empty()) {
      return false;
    }
  } catch (const DamagedFile&) {  // NOLINT(bugprone-empty-catch): it is set aside below.
  } catch (const std::exception&) {
    return true;  // `resume` will say what is wrong with it.
  }
  const std::string aside = free_name(run.folder + ".damaged");
  fs::rename(run.folder, aside);
  listener.warn(
      fmt::format("{} is damaged or missing, so that run starts again. What was there is now {}.",
                  run.log(), aside));
  return false;
}

}  // namespace biotope::sweep
