#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace biotope {

/// A run folder that was left in the autosave folder with work in it that is saved nowhere else.
struct UnsavedRun {
  std::string folder;
  std::uint64_t step = 0;
};

/// The folder in which sessions keep their run folders while they are open.
struct AutosaveFolder {
  std::string folder;

  /// Makes an empty folder with a name like this one.
  [[nodiscard]] std::string make_run_folder(const std::string& name) const;
  [[nodiscard]] bool holds(const std::string& run) const;
  /// What crashes have left, the newest first. Whatever else they left is cleared away.
  [[nodiscard]] std::vector<UnsavedRun> unsaved_runs() const;
  /// Unless a session has it open.
  void discard(const std::string& run) const;

  static void mark_unsaved(const std::string& run, bool is_unsaved);
};

}  // namespace biotope
