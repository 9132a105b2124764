#include <filesystem>

#include "store/folder/run_folder.hpp"

namespace biotope {
namespace {

namespace fs = std::filesystem;

/// A snapshot is never changed in place, and a copy keeps its time.
bool is_copy_of(const fs::path& copy, const fs::path& original) {
  std::error_code absent;
  return fs::file_size(copy, absent) == fs::file_size(original) &&
         fs::last_write_time(copy, absent) == fs::last_write_time(original);
}

std::string set_aside(const std::string& snapshot) { return unfinished(snapshot + ".old"); }

}  // namespace

void copy_run(const RunPaths& from, const RunPaths& to, const std::vector<std::string>& snapshots) {
  const fs::path folder = to.snapshot_folder();
  make_folder(folder);
  remove_unfinished_files(folder);
  std::vector<std::string> stale = to.snapshots_and_origin();
  std::vector<std::string> fresh;
  try {
    for (const fs::path snapshot : snapshots) {
      // A run that is going on may have thinned it since it was listed.
      if (!fs::exists(snapshot)) continue;
      const std::string copy = folder / snapshot.filename();
      if (is_copy_of(copy, snapshot)) {
        std::erase(stale, copy);
      } else {
        link_or_copy(snapshot, unfinished(fresh.emplace_back(copy)));
      }
    }
    // So that, wherever this is killed, no snapshot stands beside the log of another history.
    for (const std::string& snapshot : stale) fs::rename(snapshot, set_aside(snapshot));
    sync_folder(folder);
    Database(from.log(), DatabaseAccess::read).copy_to(Database(to.log(), DatabaseAccess::write));
  } catch (...) {
    std::error_code never_moved;
    for (const std::string& snapshot : stale)
      fs::rename(set_aside(snapshot), snapshot, never_moved);
    remove_unfinished_files(folder);
    throw;
  }
  for (const std::string& snapshot : fresh) fs::rename(unfinished(snapshot), snapshot);
  remove_unfinished_files(folder);
  sync_folder(folder);
}

}  // namespace biotope
