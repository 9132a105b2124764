#include "viewer/worlds/ocean/panels.hpp"

#include <QPainterPath>
#include <cmath>

#include "ocean/design/design.hpp"
#include "viewer/tools/brush_icons.hpp"
#include "viewer/widgets/parameter_control.hpp"
#include "viewer/widgets/theme.hpp"
#include "viewer/worlds/ocean/dna_panel.hpp"
#include "viewer/worlds/ocean/workshop/workshop.hpp"

namespace biotope::viewer {
namespace {

using namespace brush_icons;
using P = Parameter;

constexpr QColor stone(0x9A, 0x9C, 0xA4);
constexpr QColor violet(0xC9, 0x7B, 0xFF);

void draw_rock(QPainter& painter) {
  painter.setPen(stone);
  painter.setBrush(stone.darker(130));
  painter.drawPolygon(QPolygonF({{2, 20}, {6, 10}, {10, 13}, {14, 4}, {19, 10}, {22, 20}}));
}

void draw_vent(QPainter& painter) {
  painter.setPen(QPen(violet, 3, Qt::SolidLine, Qt::RoundCap));
  painter.drawLine(4, 20, 20, 20);
  painter.drawPoints(QPolygonF({{9, 14}, {15, 12}, {11, 8}, {14, 4}}));
}

void draw_cell(QPainter& painter) {
  painter.setPen(QPen(theme::highlight, 1.5, Qt::SolidLine, Qt::RoundCap));
  QPainterPath tail({11, 13});
  tail.cubicTo(4, 13, 10, 20, 2, 21);
  painter.drawPath(tail);
  painter.setBrush(theme::highlight);
  painter.drawEllipse(QPointF(15, 9), 5.5, 5.5);
}

void draw_spiral(QPainter& painter) {
  painter.setPen(QPen(QColor(0x8F, 0xCD, 0xEB), 1.6, Qt::SolidLine, Qt::RoundCap));
  QPolygonF spiral;
  for (int i = 0; i <= 44; ++i)
    spiral << QPointF(12, 12) + (1 + i / 4.8) * QPointF(std::cos(i / 4.0), std::sin(i / 4.0));
  painter.drawPolyline(spiral);
}

BrushButton button_for(BrushTool brush, const DnaPanel& panel) {
  const std::map<std::string, QIcon> icons = {
      {"Rock", drawn_icon(draw_rock)},
      {"Stones", dots(stone, true, 3)},
      {"Vent", drawn_icon(draw_vent)},
      {"Bubbles", dots(QColor(0xC4, 0xEC, 0xFF), false, 3)},
      {"Corpses", dots(QColor(0xED, 0xE6, 0xD6), true, 1.8)},
      {"Cells", drawn_icon(draw_cell)},
      {"Stir", drawn_icon(draw_spiral)},
      {"Erase", eraser_icon()}};
  if (brush.subject == BrushTool::Subject::genome) {
    brush.hint = "They carry the genome in the DNA panel.";
    brush.edits = [&panel, edits = brush.edits](const Dab& dab) {
      return std::vector{panel.with_genome(edits(dab).front())};
    };
  }
  return {brush, icons.at(brush.name)};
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
  Edit edit = dab.stroke("regions", {"radius", "edge", "period"});
  const bool is_refuge = &law == painted_laws.data();
  edit.values.set(law.key, is_refuge            ? Value(false)
                           : law.way == Point() ? Value(value)
                                                : Point{value * law.way.x, value * law.way.y});
  std::string name = is_refuge ? law.name : fmt::format("{} {}", law.name, value);
  if (period > 0) name += fmt::format(" every {}", period);
  edit.values.set("name", name);
  return edit;
}

BrushButton region() {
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
  const BrushTool brush{
      "Region",
      "Paint a region",
      "Drag to paint an area with a law of its own.",
      BrushTool::Mode::stroke,
      {P::number("radius", 24, 4, 128, "radii", "Of the brush."),
       P::choice("law", names, "What differs there. In a refuge, no cell can be harmed."),
       P::number("value", 0, 0, 100, "", "As in Parameters. A current is in radii a step."),
       P::number("edge", 8, 0, 128, "radii", "It fades over this width."),
       P::whole("period", 0, 0, 1e6, "steps", "Above 0, it fades and returns in so many steps.")},
      [](const Dab& dab) { return std::vector{region_stroke(dab)}; }};
  return {brush, drawn_icon(draw), suggest_values};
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
  WorldUi ui{{},
             {{"DNA", dna},
              {"Catalogue", make_catalogue_panel(controller)},
              {"Terrain", make_terrain_panel(controller)}}};
  for (const BrushTool& brush : controller.kind().brushes)
    ui.tools.push_back(button_for(brush, *dna));
  ui.tools.push_back(region());
  ui.workshop = make_workshop(controller, *sea);
  ui.release = [sea](const Attachment& genome, std::optional<Point> at) {
    sea->release(genome, at);
  };
  ui.is_young = is_young_sea(controller.info());
  return ui;
}

}  // namespace biotope::viewer
