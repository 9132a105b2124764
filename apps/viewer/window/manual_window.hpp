#pragma once

#include <QWidget>

namespace biotope::viewer {

/// Opens a page of the manual that the program carries, as in "start/window.md", beside the window.
void show_manual(QWidget* window, const QString& page);

}  // namespace biotope::viewer
