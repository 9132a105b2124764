#include "viewer/widgets/icons.hpp"

#include <QPainter>
#include <QPainterPath>

#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {
namespace {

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

void draw(QPainter& painter, IconName icon_name) {
  if (icon_name == IconName::back || icon_name == IconName::redo) mirror(painter);
  switch (icon_name) {
    case IconName::play:
      return fill(painter, {{{7, 5}, {19, 12}, {7, 19}}});
    case IconName::pause:
      fill(painter, QRectF(7, 5.5, 2.5, 13));
      return fill(painter, QRectF(14.5, 5.5, 2.5, 13));
    case IconName::step:
    case IconName::back:
      painter.drawLine(17, 7, 17, 17);
      return fill(painter, {{{7, 7}, {14, 12}, {7, 17}}});
    case IconName::end:
      painter.drawLine(20, 7, 20, 17);
      fill(painter, {{{4, 7}, {10, 12}, {4, 17}}});
      return fill(painter, {{{11, 7}, {17, 12}, {11, 17}}});
    case IconName::undo:
    case IconName::redo:
      return draw_return(painter);
    case IconName::fit:
      for (int corner = 0; corner < 4; ++corner) {
        painter.drawPolyline(QPolygonF({{4, 9}, {4, 4}, {9, 4}}));
        painter.translate(24, 0);
        painter.rotate(90);
      }
      return;
    case IconName::look:
      painter.drawEllipse(QPointF(10.5, 10.5), 6, 6);
      return painter.drawLine(15, 15, 20, 20);
    case IconName::select:
      painter.setPen(QPen(theme::text, 1.5, Qt::DotLine));
      return painter.drawRect(4, 5, 16, 14);
    case IconName::branch:
      painter.drawLine(3, 16, 21, 16);
      return painter.drawPolyline(QPolygonF({{8, 16}, {14, 7}, {21, 7}}));
    case IconName::sea:
      painter.setPen(Qt::NoPen);
      painter.setBrush(QColor(0x09, 0x37, 0x5A));
      painter.drawRoundedRect(1, 1, 22, 22, 5, 5);
      painter.setBrush(theme::highlight);
      painter.drawEllipse(QPointF(9.5, 13.5), 5, 5);
      painter.setBrush(theme::accent);
      return painter.drawEllipse(QPointF(17, 7.5), 3, 3);
  }
}

}  // namespace

QIcon drawn_icon(const std::function<void(QPainter&)>& draw) {
  QIcon made;
  for (const int side : {24, 48, 96}) {
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(side / 24.0, side / 24.0);
    painter.setPen(QPen(theme::text, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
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

QIcon dot_icon(QColor colour) {
  return drawn_icon([colour](QPainter& painter) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(12, 12), 6, 6);
  });
}

QIcon icon(IconName icon_name) {
  return drawn_icon([&](QPainter& painter) { draw(painter, icon_name); });
}

}  // namespace biotope::viewer
