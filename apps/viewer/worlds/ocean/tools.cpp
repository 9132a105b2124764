#include "viewer/worlds/ocean/panels.hpp"

#include <QPainterPath>
#include <cmath>

#include "ocean/design/design.hpp"
#include "viewer/tools/brush_helpers.hpp"
#include "viewer/widgets/parameter_control.hpp"
#include "viewer/widgets/theme.hpp"
#include "viewer/worlds/ocean/dna_panel.hpp"
#include "viewer/worlds/ocean/workshop/workshop.hpp"

namespace biotope::viewer {
namespace {

using namespace brush_helpers;
using P = Parameter;

constexpr QColor stone(0x9A, 0x9C, 0xA4);
constexpr QColor violet(0xC9, 0x7B, 0xFF);

Parameter radius(double usual, double least) {
  return P::number("radius", usual, least, 128, "radii", "Of the brush.");
}

Parameter count(std::int64_t usual) {
  return P::whole("count", usual, 1, 1000, "", "How many each dab brings.");
}

Parameter energy(double usual) { return P::number("energy", usual, 1, 1e5, "E", "In each, in E."); }

BrushTool rock() {
  const auto draw = [](QPainter& painter) {
    painter.setPen(stone);
    painter.setBrush(stone.darker(130));
    painter.drawPolygon(QPolygonF({{2, 20}, {6, 10}, {10, 13}, {14, 4}, {19, 10}, {22, 20}}));
  };
  return {"Rock",
          "Paint rock",
          "Drag to paint rock, or to carve it away.",
          drawn_icon(draw),
          Mode::stroke,
          {radius(6, 2), P::flag("carve", false, "Remove rock instead of adding it.")},
          [](const Dab& dab) {
            return std::vector{stroke("place.rock", dab, {"radius", "carve"})};
          }};
}

BrushTool stones() {
  return {"Stones",
          "Drop stones",
          "They sink, pile up, and tumble in a current.",
          dots(stone, true, 3),
          Mode::spray,
          {radius(5, 0), count(4), P::number("size", 1, 0.4, 4, "radii", "The radius of each.")},
          [](const Dab& dab) {
            Edit edit = scatter("place.stones", dab, {"count"});
            edit.values.set("radius", dab.options.value("size"));
            return std::vector{edit};
          }};
}

BrushTool vent() {
  const auto draw = [](QPainter& painter) {
    painter.setPen(QPen(violet, 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(4, 20, 20, 20);
    painter.drawPoints(QPolygonF({{9, 14}, {15, 12}, {11, 8}, {14, 4}}));
  };
  return {"Vent",
          "Place a vent",
          "Its bubbles are food once they have risen and cooled.",
          drawn_icon(draw),
          Mode::click,
          {P::number("width", 16, 0, 256, "radii", "Bubbles start anywhere along it."),
           P::number("strength", 1, 0, 10, "", "Times vents.rate."),
           P::flag("grounded", true, "It lies on the rock below the click, not in open water.")},
          [](const Dab& dab) {
            return std::vector{entry("place.vent", dab, {"width", "strength", "grounded"})};
          }};
}

BrushTool food(const QString& name, const char* list, const QString& hint, QIcon icon,
               double usual) {
  return {name,
          "Add " + name.toLower(),
          hint,
          std::move(icon),
          Mode::spray,
          {radius(8, 0), count(10), energy(usual)},
          [list](const Dab& dab) {
            return std::vector{scatter(list, dab, {"count", "energy"})};
          }};
}

BrushTool cells(const DnaPanel& panel) {
  const auto draw = [](QPainter& painter) {
    painter.setPen(QPen(theme::highlight, 1.5, Qt::SolidLine, Qt::RoundCap));
    QPainterPath tail({11, 13});
    tail.cubicTo(4, 13, 10, 20, 2, 21);
    painter.drawPath(tail);
    painter.setBrush(theme::highlight);
    painter.drawEllipse(QPointF(15, 9), 5.5, 5.5);
  };
  return {"Cells",
          "Release cells",
          "They carry the genome in the DNA panel.",
          drawn_icon(draw),
          Mode::spray,
          {radius(3, 0), count(1), energy(2000)},
          [&panel](const Dab& dab) {
            return std::vector{panel.with_genome(scatter("founders", dab, {"count", "energy"}))};
          }};
}

BrushTool stir() {
  const auto draw = [](QPainter& painter) {
    painter.setPen(QPen(QColor(0x8F, 0xCD, 0xEB), 1.6, Qt::SolidLine, Qt::RoundCap));
    QPolygonF spiral;
    for (int i = 0; i <= 44; ++i)
      spiral << QPointF(12, 12) + (1 + i / 4.8) * QPointF(std::cos(i / 4.0), std::sin(i / 4.0));
    painter.drawPolyline(spiral);
  };
  return {"Stir",
          "Stir",
          "Drag to set the water moving that way.",
          drawn_icon(draw),
          Mode::stroke,
          {radius(16, 2), P::number("speed", 0.25, 0.01, 0.5, "radii/step", "In radii a step.")},
          [](const Dab& dab) -> std::vector<Edit> {
            const Point delta{dab.to.x - dab.from.x, dab.to.y - dab.from.y};
            if (delta == Point{}) return {};
            const double scale = dab.options.number("speed") / std::hypot(delta.x, delta.y);
            Edit edit = entry("place.current", dab, {"radius"});
            edit.values.set("velocity", Point{0.999 * scale * delta.x, 0.999 * scale * delta.y});
            return {edit};
          }};
}

BrushTool eraser() {
  const auto kind = [](const char* key, bool is_on) { return P::flag(key, is_on, "Erase these."); };
  return {"Erase",
          "Erase",
          "Drag over what should go.",
          eraser_icon(),
          Mode::stroke,
          {radius(8, 2), kind("cells", true), kind("food", true), kind("stones", true),
           kind("vents", true), kind("rock", false), kind("regions", false)},
          [](const Dab& dab) {
            std::vector edits{
                stroke("erase", dab, {"radius", "cells", "food", "stones", "vents", "regions"})};
            if (dab.options.flag("rock"))
              edits.emplace_back(stroke("place.rock", dab, {"radius"})).values.set("carve", true);
            return edits;
          }};
}

struct PaintedLaw {
  const char* name;
  const char* key;
  double usual;  ///< The value that the tool offers for it.
  Point way{};   ///< Of a current.
};
constexpr std::array<PaintedLaw, 9> painted_laws = {{{"refuge", "predation.enabled", 0},
                                                     {"cost of living", "cells.living_cost", 0.6},
                                                     {"mutation", "mutation.rate", 0.9},
                                                     {"drag", "fluid.drag", 0.8},
                                                     {"decay", "corpses.decay", 5},
                                                     {"current right", "current", 0.1, {1, 0}},
                                                     {"current left", "current", 0.1, {-1, 0}},
                                                     {"current up", "current", 0.1, {0, 1}},
                                                     {"current down", "current", 0.1, {0, -1}}}};

const PaintedLaw& law_in(const Settings& options) {
  return *std::ranges::find(painted_laws, options.text("law"), &PaintedLaw::name);
}

/// Strokes with the same law, value and season have the same name, and so join up.
Edit region_stroke(const Dab& dab) {
  const PaintedLaw& law = law_in(dab.options);
  const double value = dab.options.number("value");
  const std::int64_t period = dab.options.whole("period");
  Edit edit = stroke("regions", dab, {"radius", "edge", "period"});
  const bool is_refuge = &law == painted_laws.data();
  edit.values.set(law.key, is_refuge            ? Value(false)
                           : law.way == Point() ? Value(value)
                                                : Point{value * law.way.x, value * law.way.y});
  std::string name = is_refuge ? law.name : fmt::format("{} {}", law.name, value);
  if (period > 0) name += fmt::format(" every {}", period);
  edit.values.set("name", name);
  return edit;
}

BrushTool region() {
  const auto draw = [](QPainter& painter) {
    painter.setPen(QPen(theme::label, 1.4, Qt::DashLine));
    painter.setBrush(QColor(0x3D, 0xDC, 0x97, 70));
    painter.drawEllipse(QRectF(2, 5, 20, 14));
  };
  std::vector<std::string> names;
  names.reserve(painted_laws.size());
  for (const PaintedLaw& law : painted_laws) names.emplace_back(law.name);
  const auto suggest_values = [](ParameterForm& form) {
    auto* value = form.findChild<QWidget*>("value");
    value->setEnabled(false);
    QObject::connect(&form, &ParameterForm::edited, &form, [&form, value](const Parameter& edited) {
      if (edited.key != "law") return;
      const double usual = law_in(form.values()).usual;
      value->setEnabled(usual > 0);
      form.show_values(Settings().set("value", usual));
    });
  };
  return {
      "Region",
      "Paint a region",
      "Drag to paint an area with a law of its own.",
      drawn_icon(draw),
      Mode::stroke,
      {radius(24, 4),
       P::choice("law", names, "What differs there. In a refuge, no cell can be harmed."),
       P::number("value", 0, 0, 100, "", "As in Parameters. A current is in radii a step."),
       P::number("edge", 8, 0, 128, "radii", "It fades over this width."),
       P::whole("period", 0, 0, 1e6, "steps", "Above 0, it fades and returns in so many steps.")},
      [](const Dab& dab) { return std::vector{region_stroke(dab)}; },
      suggest_values};
}

/// For a tool whose edits must lie in the water, while a stroke may stray above or below it.
BrushTool kept_in_the_sea(BrushTool tool, const Region& sea) {
  tool.edits = [edits = std::move(tool.edits), sea](Dab dab) {
    dab.to = {std::clamp(dab.to.x, 0.0, sea.right), std::clamp(dab.to.y, 0.0, sea.top)};
    dab.from.y = std::clamp(dab.from.y, 0.0, sea.top);
    return edits(dab);
  };
  return tool;
}

/// Its founders grow no organelles, and their children may mutate.
bool is_young_sea(const SessionInfo& info) {
  const Scenario& scenario = info.scenario;
  const std::vector<Settings>& founders = scenario.lists.at("founders");
  if (founders.empty() || info.first_status.end.step > 0 ||
      scenario.settings.number("mutation.rate") == 0)
    return false;
  ocean::Catalogue catalogue = ocean::make_catalogue(scenario, info.seed);
  return std::ranges::all_of(founders, [&](const Settings& entry) {
    return entry.has("genome") &&
           !ocean::is_a_design(scenario.files.at(entry.text("genome")).bytes) &&
           std::ranges::count(
               ocean::parse_genome(scenario.files.at(entry.text("genome")), catalogue).code,
               ocean::OP_GROW, &ocean::Instruction::opcode) == 0;
  });
}

}  // namespace

WorldUi make_ocean_ui(WorldController& controller) {
  auto* sea = new SeaConditions(controller);
  auto* dna = new DnaPanel(controller, *sea);
  sea->setParent(dna);
  sea->hide();
  WorldUi ui{{rock()},
             {{"DNA", dna},
              {"Catalogue", make_catalogue_panel(controller)},
              {"Terrain", make_terrain_panel(controller)}}};
  for (const BrushTool& tool :
       {stones(), vent(),
        food("Bubbles", "place.bubbles", "Food, cool enough to eat.",
             dots(QColor(0xC4, 0xEC, 0xFF), false, 3), 200),
        food("Corpses", "place.corpses", "Food for cells that have eat-dead.",
             dots(QColor(0xED, 0xE6, 0xD6), true, 1.8), 500),
        cells(*dna), stir()}) {
    ui.tools.push_back(kept_in_the_sea(tool, controller.extent().whole));
  }
  ui.tools.push_back(eraser());
  ui.tools.push_back(region());
  ui.workshop = make_workshop(controller, *sea);
  ui.release = [sea, whole = controller.extent().whole](const Attachment& genome,
                                                        std::optional<Point> at) {
    if (at) at = {std::clamp(at->x, 0.0, whole.right), std::clamp(at->y, 0.0, whole.top)};
    sea->release(genome, at);
  };
  ui.is_young = is_young_sea(controller.info());
  return ui;
}

}  // namespace biotope::viewer
