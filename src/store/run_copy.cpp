#include "store/run_copy.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

namespace biotope {
namespace {

namespace fs = std::filesystem;

/// A snapshot is never changed in place, and a copy keeps its time.
bool is_copy_of(const fs::path& copy, const fs::path& original) {
  std::error_code absent;
  return fs::file_size(copy, absent) == fs::file_size(original) &&
         fs::last_write_time(copy, absent) == fs::last_write_time(original);
}

}  // namespace

void copy_run(const RunPaths& from, const RunPaths& to, const std::vector<std::string>& snapshots) {
  const fs::path folder = to.snapshot_folder();
  make_folder(folder);
  remove_unfinished_files(folder);
  std::vector<std::string> stale = to.snapshots_and_origin();
  std::map<fs::path, fs::path> staged;
  try {
    for (const fs::path snapshot : snapshots) {
      // A run that is going on may have thinned it since it was listed.
      if (!fs::exists(snapshot)) continue;
      const fs::path copy = folder / snapshot.filename();
      std::erase(stale, copy.string());
      if (!is_copy_of(copy, snapshot)) link_or_copy(snapshot, staged[copy] = unfinished(copy));
    }
    Database(from.log(), Database::Access::read)
        .copy_to(Database(to.log(), Database::Access::write));
  } catch (...) {
    remove_unfinished_files(folder);
    throw;
  }
  for (const std::string& snapshot : stale) fs::remove(snapshot);
  for (const auto& [copy, temporary] : staged) fs::rename(temporary, copy);
  sync_folder(folder);
}

}  // namespace biotope
