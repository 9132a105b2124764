#pragma once

class QMenuBar;
class QWidget;

namespace biotope::viewer {

/// Lists the mouse's uses, and every action of the menus and tools that has keys.
void show_keys(QWidget* window, const QMenuBar& menus);
void show_about(QWidget* window);

}  // namespace biotope::viewer
