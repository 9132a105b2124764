#include "viewer/threads/session_status.hpp"

#include <algorithm>

#include "core/world/island.hpp"
#include "lab/session/session.hpp"

namespace biotope::viewer {

SessionStatus SessionStatus::of(const Session& session) {
  SessionStatus status;
  status.now = session.now();
  status.start = session.branch().start();
  status.end = session.branch().end();
  status.goal = session.goal();
  for (const auto& each : session.branches()) {
    if (each.get() == &session.branch()) status.branch = status.branches.size();
    status.branches.push_back({each->name(), each->end().step, each->is_unsaved()});
  }
  for (const LoggedEdit& edit : session.branch().edits()) {
    if (edit.gesture == edit.number) status.gestures.push_back({edit.step, edit.label});
  }
  status.chronicle = session.branch().chronicle();
  if (session.loaded().kind->islands != nullptr)
    status.island = session.world().settings()->whole(shown_island_key);
  if (const LoggedEdit* edit = session.undoable()) status.undo = edit->label;
  if (const LoggedEdit* edit = session.redoable()) status.redo = edit->label;
  status.home = session.save_folder();
  status.ending = session.world().ending();
  return status;
}

bool SessionStatus::has_unsaved_work() const {
  return std::ranges::any_of(branches, &BranchSummary::is_unsaved);
}

}  // namespace biotope::viewer
