#include "viewer/garden/garden_kit.hpp"

#include <QPainterPath>

#include "viewer/garden/genome_panel.hpp"
#include "viewer/garden/hands.hpp"
#include "viewer/theme.hpp"

namespace biotope::viewer {
namespace {

using P = Parameter;

constexpr double real_time = 60;
constexpr QColor green(0x7C, 0xCB, 0x62);

SolidTool plant(Desk& desk, const GenomePanel& panel) {
  const auto draw = [](QPainter& painter) {
    painter.drawLine(6, 21, 18, 21);
    painter.setPen(QPen(green, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(12, 19, 12, 11);
    QPainterPath leaves({12, 14});
    leaves.cubicTo(6, 14, 4, 11, 4, 8);
    leaves.cubicTo(9, 8, 12, 10, 12, 14);
    leaves.moveTo(12, 11);
    leaves.cubicTo(12, 6, 15, 3, 21, 3);
    leaves.cubicTo(21, 8, 17, 11, 12, 11);
    painter.fillPath(leaves, green);
  };
  return {"Plant",
          "Click to plant the Genome panel's genome, or drag the way that it should face.",
          drawn_icon(draw),
          {P::whole("count", 1, 1, 50, "", "How many each click brings."),
           P::number("spread", 0, 0, 20, "m", "They land within this many metres of the click."),
           P::number("headstart", 0, 0, 120, "s", "Seconds of growth that each has had already.")},
          [&](const Form& options) { return make_planter(desk, options, panel); }};
}

SolidTool push(Desk& desk) {
  const auto draw = [](QPainter& painter) {
    painter.drawLine(2, 12, 11, 12);
    painter.drawPolyline(QPolygonF({{7.5, 8.5}, {11, 12}, {7.5, 15.5}}));
    painter.setPen(QPen(ink::mark, 1.5));
    painter.translate(18, 12);
    painter.rotate(15);
    painter.drawRect(QRectF(-3.5, -6, 7, 12));
  };
  return {"Push",
          "Drag a part the way that it should go, or click to push it away from you.",
          drawn_icon(draw),
          {P::number("speed", 3, 0, 10, "m/s", "Along the level, in metres a second."),
           P::number("lift", 1, 0, 10, "m/s", "Upward, in metres a second.")},
          [&](const Form& options) { return make_pusher(desk, options); }};
}

SolidTool prune(Desk& desk) {
  const auto draw = [](QPainter& painter) {
    painter.drawLine(QLineF(8.5, 15.5, 17, 3));
    painter.drawLine(QLineF(15.5, 15.5, 7, 3));
    painter.setPen(QPen(ink::fault, 1.6));
    painter.drawEllipse(QPointF(7, 18), 3, 3);
    painter.drawEllipse(QPointF(17, 18), 3, 3);
  };
  return {"Prune",
          "Click a part to cut it off, with all that grows from it, or a roof to take it down.",
          drawn_icon(draw),
          {},
          [&](const Form&) { return make_pruner(desk); }};
}

SolidTool graft(Desk& desk) {
  const auto draw = [](QPainter& painter) {
    painter.drawRect(3, 13, 13, 8);
    painter.setPen(QPen(ink::mark, 3.2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{10, 11}, {13, 4}, {21, 8}}));
  };
  return {"Graft",
          "Click a limb, then the spot on another body where it should grow. Esc lets it go.",
          drawn_icon(draw),
          {},
          [&](const Form&) { return make_grafter(desk); }};
}

SolidTool roof(Desk& desk) {
  const auto draw = [](QPainter& painter) {
    painter.drawLine(5, 11, 5, 21);
    painter.drawLine(19, 11, 19, 21);
    painter.setBrush(ink::quiet);
    painter.drawPolygon(QPolygonF({{2, 10}, {6, 5}, {18, 5}, {22, 10}}));
  };
  return {"Roof",
          "Drag over the ground that it should shade.",
          drawn_icon(draw),
          {P::number("height", 3, 0.5, 20, "m", "Above the ground, in metres."),
           P::number("cover", 1, 0.05, 1, "", "The share of the sky that its slats hide.")},
          [&](const Form& options) { return make_roofer(desk, options); }};
}

}  // namespace

Kit garden_kit(Desk& desk) {
  auto* genome = new GenomePanel(desk);
  return {.tools = {},
          .panels = {{"Genome", genome}},
          .solid_tools = {plant(desk, *genome), push(desk), prune(desk), graft(desk), roof(desk)},
          .speed = real_time};
}

}  // namespace biotope::viewer
