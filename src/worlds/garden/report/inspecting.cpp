#include "garden/report/inspecting.hpp"

#include <fmt/core.h>

#include "garden/genome/formula.hpp"
#include "garden/life/light.hpp"

namespace biotope::garden {
namespace {

std::string brief(double value) {
  return fmt::format("{:.3g}", std::abs(value) < 1e-9 ? 0 : value);
}
Table::Tone tone_of(double signal) {
  return std::abs(signal) >= 0.5 ? Table::Tone::active : Table::Tone::plain;
}

std::string title_of(const Body& body, const Part& part) {
  const std::string& form = word_for(body.form, form_words);
  if (part.strain == nullptr)
    return body.name.empty() ? form : fmt::format("{} ({})", body.name, form);
  return fmt::format("{} of {}", part.tissue().name,
                     body.is_alive() ? body.name : "a dead " + part.strain->genome.species);
}

void tell_of_life(const Body& body, const Part& part, std::vector<Fact>& facts) {
  facts.push_back({"kind", word_for(part.kind, kind_words)});
  if (part.strain != body.strain()) facts.push_back({"grafted from", part.strain->genome.species});
  facts.push_back({"depth", std::to_string(part.depth)});
  facts.push_back({"age", fmt::format("{:.1f} s", part.age)});
  if (part.light != unmeasured)
    facts.push_back({"light", fmt::format("{:.0f}% of its rays", 100 * part.light)});
  if (part.buried > 0) facts.push_back({"in the soil", fmt::format("{:.0f}%", 100 * part.buried)});
  if (part.debt > 0) facts.push_back({"owes", fmt::format("{:.1f} s of upkeep", part.debt)});
  if (part.hinge != Hinge::none) {
    facts.push_back(
        {"hinge", fmt::format("{}, at {:.2f} rad, aiming at {:.2f}",
                              word_for(part.hinge, hinge_words), part.angle, part.target)});
    facts.push_back(
        {"torque", fmt::format("{} N·m, {:.0f}% paid for", brief(part.torque), 100 * part.effort)});
  }
  facts.push_back(
      {word_for(body.form, form_words),
       fmt::format("{}: {} parts, {} m³, {:.0f} s old, generation {}", body.id, body.parts.size(),
                   brief(body.volume()), body.age, body.generation)});
  if (body.form != Form::animal) return;
  const bool flees = body.goal == Goal::threat;
  facts.push_back(
      {"brain", (flees ? "avoids a " : "looks for ") + word_for(body.goal, goal_words)});
}

Table flows_of(const Body& body, std::int32_t at, const Laws& laws) {
  const Part& part = body.parts[at];
  Table table{
      "Flows, each second", {"chemical", "reactions", "from parent", "to children", "costs"}, {}};
  const double work = body.form == Form::animal ? std::abs(part.torque * part.rate) : 0;
  const Stock costs = {work * laws.motion_cost, 0, part.surface() * laws.upkeep};
  for (const Chemical chemical : chemicals) {
    double passed_on = 0;
    for (const Part& child : body.parts)
      passed_on += child.parent == at ? child.inflow[chemical] : 0;
    table.rows.push_back(
        {{chemical_words[chemical], brief(part.made[chemical]), brief(part.inflow[chemical]),
          brief(passed_on), brief(costs[chemical])}});
  }
  return table;
}

void tell_of_nerves(const Part& part, std::vector<Table>& tables) {
  const std::vector<Neuron>& neurons = part.tissue().neurons;
  Table cells{"Neurons", {"name", "output", "sum", "threshold", "inputs"}, {}};
  for (std::size_t number = 0; number < neurons.size(); ++number) {
    const Neuron& neuron = neurons[number];
    const double output = part.signals[sensor_count + number];
    cells.rows.push_back(
        {{neuron.name, brief(output), brief(part.signals[sensor_count + neurons.size() + number]),
          brief(neuron.threshold), print_sum(neuron.inputs)},
         tone_of(output)});
  }
  if (part.hinge != Hinge::none)
    cells.rows.push_back({{"target", brief(part.target), "", "", print_sum(part.tissue().target)}});
  if (!cells.rows.empty()) tables.push_back(std::move(cells));
  Table senses{"Sensors", {"name", "value"}, {}};
  for (std::size_t sensor = 0; sensor < sensor_count; ++sensor)
    senses.rows.push_back({{sensor_words[sensor], brief(part.signals[sensor])}});
  tables.push_back(std::move(senses));
}

}  // namespace

Inspection inspection_of(const Plot& plot, Address address) {
  const Body& body = plot.bodies[address.body];
  const Part& part = body.parts[address.part];
  Inspection found;
  found.title = title_of(body, part);
  found.facts = {{"part", std::to_string(part.id)},
                 {"size", fmt::format("{} × {} × {} m", brief(part.size.x()), brief(part.size.y()),
                                      brief(part.size.z()))},
                 {"mass", fmt::format("{:.4g} g", 1000 * body.density * part.volume())}};
  if (part.wet > 0) found.facts.push_back({"under water", fmt::format("{:.0f}%", 100 * part.wet)});
  if (part.strain == nullptr) return found;
  found.genome = part.strain->id;
  for (const Chemical chemical : chemicals) {
    found.gauges.push_back(
        {chemical_words[chemical], part.fullness(chemical),
         fmt::format("{} of {}", brief(part.stock[chemical]), brief(part.capacity[chemical]))});
  }
  if (!body.is_alive()) return found;
  tell_of_life(body, part, found.facts);
  found.tables.push_back(flows_of(body, address.part, plot.laws));
  if (body.form == Form::animal) tell_of_nerves(part, found.tables);
  return found;
}

std::vector<Fact> facts_at(const Plot& plot, Point at) {
  const Vec sky(at.x, open_sky, at.y);
  if (!plot.terrain.is_fenced_in(sky)) return {};
  std::vector<Fact> facts;
  double nearest = plot.terrain.clearance(sky);
  for (std::size_t body = 0; body < plot.bodies.size(); ++body) {
    for (std::int32_t part = 0; part < std::ssize(plot.bodies[body].parts); ++part) {
      const double reach = plot.bodies[body].parts[part].solid.entry(sky, -up).value_or(nearest);
      if (reach >= nearest) continue;
      nearest = reach;
      facts = inspection_of(plot, {body, part}).facts;
    }
  }
  const double ground = plot.terrain.height_under(sky);
  facts.push_back({"ground", brief(ground) + " m"});
  facts.push_back(
      {"soil", brief(plot.soil.patches[plot.soil.patch_under(sky)] / plot.soil.patch_area()) +
                   " nutrient/m²"});
  if (!plot.is_dry(sky))
    facts.push_back({"water", brief(plot.laws.water_level - ground) + " m deep"});
  return facts;
}

}  // namespace biotope::garden
