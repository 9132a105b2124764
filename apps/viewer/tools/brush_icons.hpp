// The icons that the tools of several worlds share.
#pragma once

#include <QPainter>

#include "viewer/widgets/icons.hpp"

namespace biotope::viewer::brush_icons {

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

}  // namespace biotope::viewer::brush_icons
