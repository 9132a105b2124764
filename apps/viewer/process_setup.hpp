#pragma once

namespace biotope::viewer {

/// Call once there is a QApplication, and before there is a window.
void prepare_process();

/// From now on the signals that stop a run end the event loop with 128 plus their number, and ask
/// nothing, which leaves any unsaved work to be recovered.
void leave_on_signals();

/// While one lives, a `QApplication` that finds no display to use ends the program with a message
/// and status 1, where Qt would abort it.
class DisplayGuard {
 public:
  DisplayGuard();
  ~DisplayGuard();
  DisplayGuard(const DisplayGuard&) = delete;
  DisplayGuard& operator=(const DisplayGuard&) = delete;
};

}  // namespace biotope::viewer
