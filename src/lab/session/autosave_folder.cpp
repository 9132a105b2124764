#include "lab/session/autosave_folder.hpp"

#include <algorithm>
#include <chrono>
#include <filesystem>

#include "store/folder/run_folder.hpp"

namespace biotope {
namespace {

namespace fs = std::filesystem;

fs::path unsaved_mark(const std::string& run) { return fs::path(run) / "unsaved"; }

/// Another process may have made the folder, and be just about to lock it.
bool is_fresh(const fs::path& folder) {
  return fs::file_time_type::clock::now() - fs::last_write_time(folder) < std::chrono::minutes(1);
}

}  // namespace

std::string AutosaveFolder::make_run_folder(const std::string& name) const {
  return make_new_folder(fs::path(folder) / name);
}

bool AutosaveFolder::holds(const std::string& run) const {
  std::error_code absent;
  return fs::equivalent(fs::path(run) / "..", folder, absent);
}

std::vector<UnsavedRun> AutosaveFolder::unsaved_runs() const {
  std::vector<UnsavedRun> found;
  std::error_code absent;
  for (const fs::directory_entry& run : fs::directory_iterator(folder, absent)) {
    try {
      const bool is_unsaved = fs::exists(unsaved_mark(run.path()));
      if (!is_unsaved && is_fresh(run)) continue;
      const FolderLock lock(run.path());
      if (!is_unsaved) {
        fs::remove_all(run);
      } else if (const std::optional<RunLog> log = RunPaths{run.path()}.read_log()) {
        found.push_back({run.path(), log->last_step()});
      }
    } catch (const DamagedFile&) {
      found.push_back({run.path()});  // Its snapshots may still be sound.
    } catch (const std::runtime_error&) {
      continue;  // It is in use, or has just gone.
    }
  }
  std::ranges::sort(found, std::greater(), [&](const UnsavedRun& unsaved) {
    return fs::last_write_time(RunPaths{unsaved.folder}.log(), absent);
  });
  return found;
}

void AutosaveFolder::discard(const std::string& run) const {
  try {
    const FolderLock lock(run);
    if (holds(run)) fs::remove_all(run);
  } catch (const std::runtime_error&) {
    return;  // It is in use, or has just gone.
  }
}

void AutosaveFolder::mark_unsaved(const std::string& run, bool is_unsaved) {
  if (!is_unsaved) {
    fs::remove(unsaved_mark(run));
  } else if (!fs::exists(unsaved_mark(run))) {
    write_atomically(unsaved_mark(run), "");
  }
}

}  // namespace biotope
