#pragma once

namespace biotope::viewer {

/// Call once there is a QApplication, and before there is a window.
void prepare_process();

/// From now on SIGINT, SIGTERM and SIGHUP end the event loop with 128 plus their number, and ask
/// nothing, which leaves any unsaved work to be recovered.
void leave_on_signals();

}  // namespace biotope::viewer
