#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/chronicle/chronicler.hpp"
#include "store/history_point.hpp"

namespace biotope {
class Session;
}

namespace biotope::viewer {

/// Where a session stands, for the window's thread to read.
struct SessionStatus {
  struct BranchSummary {
    std::string name;
    std::uint64_t last_step = 0;
    bool is_unsaved = false;
  };
  struct Gesture {
    std::uint64_t step = 0;
    std::string label;
  };

  static SessionStatus of(const Session& session);

  HistoryPoint now;
  HistoryPoint start;
  HistoryPoint end;
  std::optional<HistoryPoint> goal;
  std::vector<BranchSummary> branches;
  std::size_t branch = 0;
  std::vector<Gesture> gestures;
  std::vector<ChronicleEntry> chronicle;
  std::int64_t island = 0;  ///< The one that is shown, in a world that can have several.
  std::string undo;         ///< The label of what would be undone; empty if nothing would.
  std::string redo;
  std::string home;
  std::optional<std::string> ending;

  bool is_previewing = false;
  double steps_a_second = 0;

  [[nodiscard]] const std::string& name() const { return branches.at(branch).name; }
  [[nodiscard]] bool has_unsaved_work() const;
};

}  // namespace biotope::viewer
