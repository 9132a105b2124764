
#include "viewer/tools/brush_helpers.hpp"
#include "viewer/widgets/theme.hpp"
#include "viewer/worlds/herd/behaviours_panel.hpp"
#include "viewer/worlds/world_ui.hpp"

namespace biotope::viewer {
namespace {

using namespace brush_helpers;

constexpr double herd_steps_a_second = 40;

Parameter metres(double usual, double least) {
  return Parameter::number("radius", usual, least, 40, "m", "In metres.");
}

BrushTool obstacle_tool() {
  const auto draw = [](QPainter& painter) {
    painter.setPen(QPen(theme::muted, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{5, 5}, {19, 5}, {19, 19}, {5, 19}}));
  };
  return {"Obstacle",
          "Build an obstacle",
          "Click for a rock, or drag for a wall.",
          drawn_icon(draw),
          Mode::stroke,
          {metres(1, 0.1)},
          [](const Dab& dab) { return std::vector{stroke("place.obstacle", dab, {"radius"})}; }};
}

BrushTool target_tool(const BehavioursPanel& panel, const Region& map) {
  const auto draw = [](QPainter& painter) {
    for (const double ring : {1.0, 5.0, 9.0}) painter.drawEllipse(QPointF(12, 12), ring, ring);
  };
  return {"Target",
          "Place a target",
          "Beasts with the behaviour 'target' make for the nearest.",
          drawn_icon(draw),
          Mode::click,
          {metres(6, 0.5), Parameter::flag("replace", true, "Take the other targets away."),
           Parameter::flag("for_all", true, "Otherwise for the species in the Behaviours panel.")},
          [&panel, map](const Dab& dab) {
            std::vector edits{entry("place.target", dab, {"radius"})};
            if (!dab.options.flag("for_all")) edits[0].values.set("species", panel.species());
            if (!dab.options.flag("replace")) return edits;
            Edit clearing = entry("erase", dab, {});
            clearing.values.set("radius", std::min(5e4, map.width() + map.height()))
                .set("beasts", false)
                .set("obstacles", false);
            // Placed first as well, so that a refusal comes before anything is taken away.
            return std::vector{edits[0], clearing, edits[0]};
          }};
}

BrushTool beast_tool(const BehavioursPanel& panel) {
  return {"Beasts",
          "Release beasts",
          "They are of the species in the Behaviours panel.",
          dots(theme::highlight, true, 2.6),
          Mode::spray,
          {metres(4, 0), Parameter::whole("count", 5, 1, 1000, "", "How many each dab brings.")},
          [&panel](const Dab& dab) {
            Edit edit = scatter("founders", dab, {"count"});
            edit.values.set("species", panel.species());
            return std::vector{edit};
          }};
}

BrushTool erasing_tool() {
  const auto sort = [](const char* key) { return Parameter::flag(key, true, "Erase these."); };
  return {"Erase",
          "Erase",
          "Drag over what should go.",
          eraser_icon(),
          Mode::stroke,
          {metres(3, 0.1), sort("beasts"), sort("obstacles"), sort("targets")},
          [](const Dab& dab) {
            return std::vector{stroke("erase", dab, {"radius", "beasts", "obstacles", "targets"})};
          }};
}

}  // namespace

WorldUi make_herd_ui(WorldController& controller) {
  auto* panel = new BehavioursPanel(controller);
  return {.tools = {obstacle_tool(), target_tool(*panel, controller.extent().whole),
                    beast_tool(*panel), erasing_tool()},
          .panels = {{"Behaviours", panel}},
          .speed = herd_steps_a_second};
}

}  // namespace biotope::viewer
