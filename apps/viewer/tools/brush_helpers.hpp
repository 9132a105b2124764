// What the tools of flat worlds share.
#pragma once

#include <QPainter>

#include "viewer/widgets/icons.hpp"
#include "viewer/worlds/world_ui.hpp"

namespace biotope::viewer::brush_helpers {

using Mode = BrushTool::Mode;

/// An entry of `list` at the dab's end, with some of its options as they are.
inline Edit entry(const char* list, const Dab& dab, std::initializer_list<const char*> options) {
  Edit edit{list, Settings().set("at", dab.to), {}};
  for (const char* key : options) edit.values.set(key, dab.options.value(key));
  return edit;
}

inline Edit stroke(const char* list, const Dab& dab, std::initializer_list<const char*> options) {
  Edit edit = entry(list, dab, options);
  edit.values.set("to", dab.from);
  return edit;
}

inline Edit scatter(const char* list, const Dab& dab, std::initializer_list<const char*> options) {
  Edit edit = entry(list, dab, options);
  edit.values.set("spread", dab.options.value("radius"));
  return edit;
}

inline QIcon dots(QColor colour, bool are_filled, double size) {
  return drawn_icon([=](QPainter& painter) {
    painter.setPen(QPen(colour, 1.4));
    if (are_filled) painter.setBrush(colour);
    painter.drawEllipse(QPointF(7, 16), 1.2 * size, 1.2 * size);
    painter.drawEllipse(QPointF(17, 15), size, size);
    painter.drawEllipse(QPointF(12, 6.5), 0.9 * size, 0.9 * size);
  });
}

inline QIcon eraser_icon() {
  const auto draw = [](QPainter& painter) {
    painter.drawLine(10, 20, 21, 20);
    painter.translate(12, 11.5);
    painter.rotate(-45);
    painter.drawRoundedRect(QRectF(-8, -4, 16, 8), 1.5, 1.5);
    painter.drawLine(-2, -4, -2, 4);
  };
  return drawn_icon(draw);
}

}  // namespace biotope::viewer::brush_helpers
