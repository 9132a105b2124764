#include "lab/sweep/sweep_folder.hpp"

#include <algorithm>
#include <filesystem>

#include "core/scenario_file.hpp"
#include "core/text.hpp"
#include "store/run_folder.hpp"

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

SweepFolder::SweepFolder(const std::string& folder, const std::vector<std::string>& keys,
                         std::uint32_t rules_version)
    : lock_(made_and_locked(folder)) {
  const std::string mark = path("sweep.json");
  if (!fs::exists(mark)) {
    for (const char* name :
         {"runs", "scenario.toml", "results.csv", "means.csv", "report.html", "run.sqlite"}) {
      if (fs::exists(path(name)))
        throw InputError({path(name)}, "is not a sweep's, and is kept. Choose another folder.");
    }
    write_atomically(mark, json::object({{"format", std::to_string(sweep_format)},
                                         {"rules_version", std::to_string(rules_version)},
                                         {"keys", json::text(joined(keys, " "))}}) +
                               '\n');
  }
  const json::Members found = json::members_of(read_text_file(mark));
  if (json::member(found, "format") != std::to_string(sweep_format))
    throw InputError({mark}, "is damaged, or in the format of a newer Biotope.");
  if (json::member(found, "rules_version") != std::to_string(rules_version)) {
    throw InputError({folder},
                     "was begun under other rules of its world, and one table must not mix two. "
                     "Its tables and runs can still be read. Choose another folder.");
  }
  if (const std::string varied = json::member(found, "keys"); varied != joined(keys, " ")) {
    throw InputError({folder}, fmt::format("holds a sweep over '{}'. Vary the same keys, in that "
                                           "order, or choose another folder.",
                                           excerpt(varied)));
  }
  remove_unfinished_files(folder);
}

std::string SweepFolder::path(const std::string& within) const {
  return fs::path(lock_.folder()) / within;
}

std::string SweepFolder::run_of(const std::string& point, std::uint64_t seed) {
  return fmt::format("runs/{}/seed-{}", point, seed);
}

std::string SweepFolder::scenario_of(const Row& row) const {
  return fs::path(path(row.run)).replace_filename("scenario.toml");
}

void SweepFolder::keep_scenario(const std::string& file, const Scenario& scenario,
                                const WorldKind& kind) const {
  const std::string text = print_scenario(scenario, kind.schema);
  if (!fs::exists(file)) {
    make_folder(fs::path(file).parent_path());
    write_atomically(file, text);
    return;
  }
  const auto is_the_same = [&] {
    try {  // Printed anew, since another version may word it otherwise.
      return print_scenario(load_scenario(file, {&kind, 1}), kind.schema) == text;
    } catch (const InputError&) {
      return false;
    }
  };
  if (read_file(file, SIZE_MAX) == text || is_the_same()) return;
  throw InputError({file},
                   "is not the scenario that is asked for now, and one table must not mix two. "
                   "Give the scenario and --set as they were, or choose another folder.");
}

std::optional<Result> SweepFolder::result_of(const Row& row) const {
  const std::string file = path(row.run + ".json");
  return fs::exists(file) ? Result::read(read_file(file)) : std::nullopt;
}

std::size_t SweepFolder::count_results() const {
  std::size_t count = 0;
  for (const fs::directory_entry& point : fs::directory_iterator(path("runs"))) {
    std::error_code is_no_folder;
    for (const fs::directory_entry& entry : fs::directory_iterator(point, is_no_folder))
      count += entry.path().extension() == ".json" ? 1 : 0;
  }
  return count;
}

void SweepFolder::keep_summary(const Row& row, const std::string& summary) const {
  write_atomically(path(row.run + ".json"), summary);
}

bool SweepFolder::can_resume(const Row& row, Watcher& watcher) const {
  const RunPaths run{path(row.run)};
  try {
    if (const std::optional<RunLog> log = run.read_log()) {
      log->verify();
      return true;
    }
    if (run.snapshots().empty()) return false;
  } catch (const DamagedFile&) {  // NOLINT(bugprone-empty-catch): it is set aside below.
  } catch (const std::exception&) {
    return true;  // `resume` will say what is wrong with it.
  }
  const std::string aside = free_name(run.folder + ".damaged");
  fs::rename(run.folder, aside);
  watcher.warn(
      fmt::format("{} is damaged or missing, so that run starts again. What was there is now {}.",
                  run.log(), aside));
  return false;
}

}  // namespace biotope::sweep
