#include "herd/edits/brushes.hpp"

#include <algorithm>

namespace biotope::herd {
namespace {

Parameter radius_option(double usual, double least) {
  return Parameter::number("radius", usual, least, 40, "m", "In metres.");
}

BrushTool obstacle_brush() {
  return {"Obstacle",
          "Build an obstacle",
          "Click for a rock, or drag for a wall.",
          BrushTool::Mode::stroke,
          {radius_option(1, 0.1)},
          [](const Dab& dab) { return std::vector{dab.stroke("place.obstacle", {"radius"})}; }};
}

BrushTool target_brush() {
  return {"Target",
          "Place a target",
          "Beasts with the behaviour 'target' make for the nearest.",
          BrushTool::Mode::click,
          {radius_option(6, 0.5), Parameter::flag("replace", true, "Take the other targets away."),
           Parameter::flag("for_all", true, "Otherwise only for the chosen species.")},
          [](const Dab& dab) {
            std::vector edits{dab.entry("place.target", {"radius"})};
            if (!dab.options.flag("for_all")) edits[0].values.set("species", dab.species);
            if (!dab.options.flag("replace")) return edits;
            const Region& map = dab.extent.whole;
            Edit clearing = dab.entry("erase", {});
            clearing.values.set("radius", std::min(5e4, map.width() + map.height()))
                .set("beasts", false)
                .set("obstacles", false);
            // Placed first as well, so that a refusal comes before anything is taken away.
            return std::vector{edits[0], clearing, edits[0]};
          },
          BrushTool::Subject::species};
}

BrushTool beasts_brush() {
  return {
      "Beasts",
      "Release beasts",
      "They are of the chosen species.",
      BrushTool::Mode::spray,
      {radius_option(4, 0), Parameter::whole("count", 5, 1, 1000, "", "How many each dab brings.")},
      [](const Dab& dab) {
        Edit edit = dab.scatter("founders", {"count"});
        edit.values.set("species", dab.species);
        return std::vector{edit};
      },
      BrushTool::Subject::species};
}

BrushTool erasing_brush() {
  const auto sort = [](const char* key) { return Parameter::flag(key, true, "Erase these."); };
  return {"Erase",
          "Erase",
          "Drag over what should go.",
          BrushTool::Mode::stroke,
          {radius_option(3, 0.1), sort("beasts"), sort("obstacles"), sort("targets")},
          [](const Dab& dab) {
            return std::vector{dab.stroke("erase", {"radius", "beasts", "obstacles", "targets"})};
          }};
}

}  // namespace

std::vector<BrushTool> brushes() {
  return {obstacle_brush(), target_brush(), beasts_brush(), erasing_brush()};
}

}  // namespace biotope::herd
