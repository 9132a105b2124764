#pragma once

#include <QIcon>
#include <functional>

namespace biotope::viewer {

/// `draw` fills a square from 0 to 24, and starts with a round pen and no brush.
QIcon drawn_icon(const std::function<void(QPainter&)>& draw);

/// A disc that stands for a species.
QIcon dot_icon(QColor colour);

enum class IconName { play, pause, step, back, end, undo, redo, fit, look, select, branch, sea };
QIcon icon(IconName icon_name);

}  // namespace biotope::viewer
