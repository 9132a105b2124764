#include "viewer/tools/brush_icons.hpp"
#include "viewer/widgets/theme.hpp"
#include "viewer/worlds/herd/behaviours_panel.hpp"
#include "viewer/worlds/world_ui.hpp"

namespace biotope::viewer {
namespace {

void draw_obstacle(QPainter& painter) {
  painter.setPen(QPen(theme::muted, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.drawPolyline(QPolygonF({{5, 5}, {19, 5}, {19, 19}, {5, 19}}));
}

void draw_target(QPainter& painter) {
  for (const double ring : {1.0, 5.0, 9.0}) painter.drawEllipse(QPointF(12, 12), ring, ring);
}

}  // namespace

WorldUi make_herd_ui(WorldController& controller) {
  auto* panel = new BehavioursPanel(controller);
  const std::map<std::string, QIcon> icons = {
      {"Obstacle", drawn_icon(draw_obstacle)},
      {"Target", drawn_icon(draw_target)},
      {"Beasts", brush_icons::dots(theme::highlight, true, 2.6)},
      {"Erase", brush_icons::eraser_icon()}};
  WorldUi ui{.tools = {}, .panels = {{"Behaviours", panel}}};
  for (BrushTool brush : controller.kind().brushes) {
    if (brush.subject == BrushTool::Subject::species)
      brush.hint += " Choose a species in the Behaviours panel.";
    brush.edits = [panel, edits = brush.edits](Dab dab) {
      dab.species = panel->species();
      return edits(dab);
    };
    ui.tools.push_back({brush, icons.at(brush.name)});
  }
  return ui;
}

}  // namespace biotope::viewer
