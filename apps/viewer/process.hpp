#pragma once

namespace biotope::viewer {

/// Call once there is a QApplication, and before there is a window.
void prepare_process();

}  // namespace biotope::viewer
