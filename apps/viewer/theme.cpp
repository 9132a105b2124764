#include "viewer/theme.hpp"

#include <QApplication>
#include <QFontDatabase>
#include <QPainterPath>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace biotope::viewer {
namespace {

/// Fusion alone shows check boxes, and buttons that are on, too faintly on a dark ground.
class DarkStyle final : public QProxyStyle {
 public:
  DarkStyle() : QProxyStyle("Fusion") {}

  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    if (element == PE_PanelButtonCommand && option->state.testFlag(State_On)) {
      frame(*painter, option->rect, ink::accent.darker(150), ink::chosen);
      return;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    if (element == PE_IndicatorCheckBox) frame(*painter, option->rect, ink::quiet, Qt::transparent);
  }

  /// It would also rule bright lines around every bar, and none that can be seen around a menu.
  void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                   const QWidget* widget) const override {
    if (element != CE_ToolBar) QProxyStyle::drawControl(element, option, painter, widget);
    if (element == CE_MenuEmptyArea && widget != nullptr) {
      painter->setClipping(false);
      frame(*painter, widget->rect(), ink::rule.lighter(130), Qt::transparent);
    }
  }

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* answer) const override {
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons) return 0;
    return QProxyStyle::styleHint(hint, option, widget, answer);
  }

  QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                     const QWidget* widget) const override {
    if (which == SP_MessageBoxQuestion) return sign("?", ink::accent);
    if (which == SP_MessageBoxWarning) return sign("!", ink::fault);
    return QProxyStyle::standardIcon(which, option, widget);
  }

 private:
  static QIcon sign(const QString& mark, QColor colour) {
    return drawn_icon([&](QPainter& painter) {
      QFont font = bold(painter.font());
      font.setPixelSize(12);
      painter.setFont(font);
      painter.setPen(QPen(colour, 1.2));
      painter.drawEllipse(QPointF(12, 12), 9, 9);
      painter.drawText(QRectF(0, 0, 24, 24), Qt::AlignCenter, mark);
    });
  }

  static void frame(QPainter& painter, const QRectF& place, QColor edge, QColor inside) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(inside);
    painter.drawRoundedRect(place.adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter.restore();
  }
};

void fill(QPainter& painter, const QPolygonF& corners) {
  painter.setBrush(painter.pen().color());
  painter.drawPolygon(corners);
}

void mirror(QPainter& painter) {
  painter.translate(24, 0);
  painter.scale(-1, 1);
}

void draw_return(QPainter& painter) {
  QPainterPath path({5, 9});
  path.lineTo(14, 9);
  path.arcTo(9, 9, 10, 10, 90, -180);
  path.lineTo(9, 19);
  painter.drawPath(path);
  painter.drawPolyline(QPolygonF({{9, 5}, {5, 9}, {9, 13}}));
}

void draw(QPainter& painter, Glyph glyph) {
  if (glyph == Glyph::back || glyph == Glyph::redo) mirror(painter);
  switch (glyph) {
    case Glyph::play:
      return fill(painter, {{{7, 5}, {19, 12}, {7, 19}}});
    case Glyph::pause:
      fill(painter, QRectF(7, 5.5, 2.5, 13));
      return fill(painter, QRectF(14.5, 5.5, 2.5, 13));
    case Glyph::step:
    case Glyph::back:
      painter.drawLine(17, 7, 17, 17);
      return fill(painter, {{{7, 7}, {14, 12}, {7, 17}}});
    case Glyph::end:
      painter.drawLine(20, 7, 20, 17);
      fill(painter, {{{4, 7}, {10, 12}, {4, 17}}});
      return fill(painter, {{{11, 7}, {17, 12}, {11, 17}}});
    case Glyph::undo:
    case Glyph::redo:
      return draw_return(painter);
    case Glyph::fit:
      for (int corner = 0; corner < 4; ++corner) {
        painter.drawPolyline(QPolygonF({{4, 9}, {4, 4}, {9, 4}}));
        painter.translate(24, 0);
        painter.rotate(90);
      }
      return;
    case Glyph::look:
      painter.drawEllipse(QPointF(10.5, 10.5), 6, 6);
      return painter.drawLine(15, 15, 20, 20);
    case Glyph::select:
      painter.setPen(QPen(ink::text, 1.5, Qt::DotLine));
      return painter.drawRect(4, 5, 16, 14);
    case Glyph::branch:
      painter.drawLine(3, 16, 21, 16);
      return painter.drawPolyline(QPolygonF({{8, 16}, {14, 7}, {21, 7}}));
    case Glyph::sea:
      painter.setPen(Qt::NoPen);
      painter.setBrush(QColor(0x09, 0x37, 0x5A));
      painter.drawRoundedRect(1, 1, 22, 22, 5, 5);
      painter.setBrush(ink::mark);
      painter.drawEllipse(QPointF(9.5, 13.5), 5, 5);
      painter.setBrush(ink::accent);
      return painter.drawEllipse(QPointF(17, 7.5), 3, 3);
  }
}

}  // namespace

void apply_theme() {
  QApplication::setStyle(new DarkStyle);
  QPalette palette(ink::raised, ink::panel);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, ink::text);
    palette.setColor(QPalette::Disabled, role, ink::quiet.darker(135));
  }
  palette.setColor(QPalette::Base, ink::deep);
  palette.setColor(QPalette::AlternateBase, ink::panel);
  palette.setColor(QPalette::ToolTipBase, ink::raised);
  palette.setColor(QPalette::PlaceholderText, ink::quiet);
  palette.setColor(QPalette::Highlight, ink::chosen.lighter(130));
  palette.setColor(QPalette::HighlightedText, Qt::white);
  palette.setColor(QPalette::Link, ink::accent);
  QApplication::setPalette(palette);
  QToolTip::setPalette(palette);
  QApplication::setWindowIcon(icon(Glyph::sea));
}

QFont code_font() {
  QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
  font.setStyleHint(QFont::Monospace);
  font.setPointSizeF(QApplication::font().pointSizeF());
  return font;
}

QFont bold(QFont font, double scale) {
  font.setBold(true);
  font.setPointSizeF(font.pointSizeF() * scale);
  return font;
}

QIcon drawn_icon(const std::function<void(QPainter&)>& draw) {
  QIcon made;
  for (const int side : {24, 48, 96}) {
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side / 24.0, side / 24.0);
    painter.setPen(QPen(ink::text, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    draw(painter);
    painter.end();
    made.addPixmap(picture);
    QPixmap faint(side, side);
    faint.fill(Qt::transparent);
    painter.begin(&faint);
    painter.setOpacity(0.3);
    painter.drawPixmap(0, 0, picture);
    painter.end();
    made.addPixmap(faint, QIcon::Disabled);
  }
  return made;
}

QIcon icon(Glyph glyph) {
  return drawn_icon([&](QPainter& painter) { draw(painter, glyph); });
}

}  // namespace biotope::viewer
