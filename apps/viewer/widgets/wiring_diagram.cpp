#include "viewer/widgets/wiring_diagram.hpp"

#include <QPainterPath>

#include "viewer/widgets/text_helpers.hpp"
#include "viewer/widgets/theme.hpp"

namespace biotope::viewer {

WiringDiagram::WiringDiagram() { setObjectName("wiring"); }

void WiringDiagram::show_wires(std::vector<PortraitWire> wires) {
  wires_ = std::move(wires);
  columns_ = {};
  for (const PortraitWire& wire : wires_) {
    for (std::size_t side = 0; const std::string& name : {wire.input, wire.output}) {
      std::vector<std::string>& column = columns_.at(side++);
      if (!name.empty() && std::ranges::count(column, name) == 0) column.push_back(name);
    }
  }
  setFixedHeight(row_height() * static_cast<int>(std::max(columns_[0].size(), columns_[1].size())));
  setVisible(!wires_.empty());
  update();
}

QRectF WiringDiagram::box_of(const std::string& name, bool is_output) const {
  const std::vector<std::string>& column = columns_.at(is_output ? 1 : 0);
  const double share =
      (static_cast<double>(std::ranges::find(column, name) - column.begin()) + 0.5) /
      static_cast<double>(column.size());
  const QSizeF size(0.33 * width(), row_height() - 6);
  return {{is_output ? width() - size.width() - 1 : 1, share * height() - size.height() / 2}, size};
}

void WiringDiagram::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  std::map<std::string, QStringList> effects;
  for (const PortraitWire& wire : wires_) {
    if (wire.input.empty() || wire.output.empty()) continue;
    const QRectF input = box_of(wire.input, false);
    const QRectF output = box_of(wire.output, true);
    const QPointF from(input.right(), input.center().y());
    const QPointF to(output.left(), output.center().y());
    const QPointF bend(0.6 * (to.x() - from.x()), 0);
    QPainterPath arrow(from);
    arrow.cubicTo(from + bend, to - bend / 2, to);
    arrow.addPolygon(QPolygonF({to + QPointF(-6, -3), to, to + QPointF(-6, 3)}));
    painter.strokePath(arrow, QPen(theme::accent, 1.3));
    if (!effects[wire.input].contains(qt(wire.effect))) effects[wire.input] << qt(wire.effect);
  }
  for (const auto& [input, words] : effects) {
    const QRectF box = box_of(input, false);
    painter.setPen(theme::muted);
    painter.drawText(QPointF(box.right() + 4, box.center().y() - 3),
                     fontMetrics().elidedText(words.join(", "), Qt::ElideRight, width() * 3 / 10));
  }
  for (const bool is_output : {false, true}) {
    for (const std::string& name : columns_.at(is_output ? 1 : 0)) {
      const QRectF box = box_of(name, is_output);
      painter.setPen(theme::border);
      painter.setBrush(theme::raised);
      painter.drawRoundedRect(box, 4, 4);
      painter.setPen(theme::text);
      painter.drawText(box, Qt::AlignCenter,
                       fontMetrics().elidedText(qt(name), Qt::ElideRight, qRound(box.width()) - 4));
    }
  }
}

}  // namespace biotope::viewer
