#include "ocean/edits/brushes.hpp"

#include <cmath>

namespace biotope::ocean {
namespace {

Parameter radius_option(double usual, double least) {
  return Parameter::number("radius", usual, least, 128, "radii", "Of the brush.");
}

Parameter count_option(std::int64_t usual) {
  return Parameter::whole("count", usual, 1, 1000, "", "How many each dab brings.");
}

Parameter energy_option(double usual) {
  return Parameter::number("energy", usual, 1, 1e5, "E", "In each, in E.");
}

BrushTool rock_brush() {
  return {
      "Rock",
      "Paint rock",
      "Drag to paint rock, or to carve it away.",
      BrushTool::Mode::stroke,
      {radius_option(6, 2), Parameter::flag("carve", false, "Remove rock instead of adding it.")},
      [](const Dab& dab) {
        return std::vector{dab.stroke("place.rock", {"radius", "carve"})};
      }};
}

BrushTool stones_brush() {
  return {"Stones",
          "Drop stones",
          "They sink, pile up, and tumble in a current.",
          BrushTool::Mode::spray,
          {radius_option(5, 0), count_option(4),
           Parameter::number("size", 1, 0.4, 4, "radii", "The radius of each.")},
          [](const Dab& dab) {
            Edit edit = dab.scatter("place.stones", {"count"});
            edit.values.set("radius", dab.options.value("size"));
            return std::vector{edit};
          }};
}

BrushTool vent_brush() {
  return {"Vent",
          "Place a vent",
          "Its bubbles are food once they have risen and cooled.",
          BrushTool::Mode::click,
          {Parameter::number("width", 16, 0, 256, "radii", "Bubbles start anywhere along it."),
           Parameter::number("strength", 1, 0, 10, "", "Times vents.rate."),
           Parameter::flag("grounded", true,
                           "It lies on the rock below the click, not in open water.")},
          [](const Dab& dab) {
            return std::vector{dab.entry("place.vent", {"width", "strength", "grounded"})};
          }};
}

BrushTool food_brush(const char* name, const char* label, const char* list, const char* hint,
                     double energy) {
  return {name,
          label,
          hint,
          BrushTool::Mode::spray,
          {radius_option(8, 0), count_option(10), energy_option(energy)},
          [list](const Dab& dab) {
            return std::vector{dab.scatter(list, {"count", "energy"})};
          }};
}

BrushTool cells_brush() {
  return {"Cells",
          "Release cells",
          "They carry the chosen genome.",
          BrushTool::Mode::spray,
          {radius_option(3, 0), count_option(1), energy_option(2000)},
          [](const Dab& dab) {
            return std::vector{dab.scatter("founders", {"count", "energy"})};
          },
          BrushTool::Subject::genome};
}

BrushTool stir_brush() {
  return {"Stir",
          "Stir",
          "Drag to set the water moving that way.",
          BrushTool::Mode::stroke,
          {radius_option(16, 2),
           Parameter::number("speed", 0.25, 0.01, 0.5, "radii/step", "In radii a step.")},
          [](const Dab& dab) -> std::vector<Edit> {
            const Point delta{dab.to.x - dab.from.x, dab.to.y - dab.from.y};
            if (delta == Point{}) return {};
            const double scale = dab.options.number("speed") / std::hypot(delta.x, delta.y);
            Edit edit = dab.entry("place.current", {"radius"});
            edit.values.set("velocity", Point{0.999 * scale * delta.x, 0.999 * scale * delta.y});
            return {edit};
          }};
}

BrushTool erasing_brush() {
  const auto sort = [](const char* key, bool is_on) {
    return Parameter::flag(key, is_on, "Erase these.");
  };
  return {"Erase",
          "Erase",
          "Drag over what should go.",
          BrushTool::Mode::stroke,
          {radius_option(8, 2), sort("cells", true), sort("food", true), sort("stones", true),
           sort("vents", true), sort("rock", false), sort("regions", false)},
          [](const Dab& dab) {
            std::vector edits{
                dab.stroke("erase", {"radius", "cells", "food", "stones", "vents", "regions"})};
            if (dab.options.flag("rock"))
              edits.emplace_back(dab.stroke("place.rock", {"radius"})).values.set("carve", true);
            return edits;
          }};
}

}  // namespace

std::vector<BrushTool> brushes() {
  std::vector<BrushTool> all = {rock_brush()};
  for (const BrushTool& brush :
       {stones_brush(), vent_brush(),
        food_brush("Bubbles", "Add bubbles", "place.bubbles", "Food, cool enough to eat.", 200),
        food_brush("Corpses", "Add corpses", "place.corpses", "Food for cells that have eat-dead.",
                   500),
        cells_brush(), stir_brush()})
    all.emplace_back(brush).stays_inside = true;
  all.push_back(erasing_brush());
  return all;
}

}  // namespace biotope::ocean
