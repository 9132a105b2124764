#pragma once

#include <QColor>
#include <QFont>
#include <QPainter>

#include "core/scene/scene.hpp"

namespace biotope::viewer {

namespace theme {
constexpr QColor base(0x07, 0x0B, 0x12);
constexpr QColor panel(0x12, 0x1A, 0x26);
constexpr QColor raised(0x22, 0x2F, 0x42);
constexpr QColor border(0x33, 0x44, 0x5C);
constexpr QColor text(0xDC, 0xE4, 0xEC);
constexpr QColor muted(0x94, 0xA3, 0xB4);
constexpr QColor accent(0x14, 0xD2, 0xDC);
constexpr QColor selection(0x14, 0x55, 0x68);
constexpr QColor highlight(0xFF, 0xD3, 0x38);
constexpr QColor error(0xFF, 0x8A, 0x66);
// In an editor.
constexpr QColor comment(0x81, 0x8E, 0x9D);
constexpr QColor label(0x9B, 0xDB, 0x8C);
constexpr QColor number(0xF2, 0xB5, 0xCE);
}  // namespace theme

inline QColor qt(Colour colour) { return {colour.red, colour.green, colour.blue, colour.alpha}; }

/// Dark, since the worlds are.
void apply_theme();
QFont code_font();
QFont bold(QFont font, double scale = 1);

}  // namespace biotope::viewer
