#include <fmt/format.h>

#include "core/text/strings.hpp"
#include "garden/genome/genome.hpp"
#include "garden/report/report.hpp"
#include "garden/step/phases.hpp"

namespace biotope::garden {
namespace {

std::string short_number(double value) {
  return fmt::format("{:.3g}", std::abs(value) < 1e-9 ? 0 : value);
}
InspectionTable::Tone tone_of(double signal) {
  return std::abs(signal) >= 0.5 ? InspectionTable::Tone::active : InspectionTable::Tone::plain;
}

std::string title_of(const GardenBody& body, const Part& part) {
  const std::string& form = word_for(body.form, form_words);
  if (part.strain == nullptr)
    return body.name.empty() ? form : fmt::format("{} ({})", body.name, form);
  return fmt::format("{} of {}", part.tissue().name,
                     body.is_alive() ? body.name : "a dead " + part.strain->genome.species);
}

void add_life_facts(const GardenBody& body, const Part& part, std::vector<Fact>& facts) {
  facts.push_back({"kind", word_for(part.kind, kind_words)});
  if (part.strain != body.strain()) facts.push_back({"grafted from", part.strain->genome.species});
  facts.push_back({"depth", std::to_string(part.depth)});
  facts.push_back({"age", fmt::format("{:.1f} s", part.age)});
  if (part.light != unmeasured)
    facts.push_back({"light", fmt::format("{:.0f}% of its rays", 100 * part.light)});
  if (part.buried > 0) facts.push_back({"in the soil", fmt::format("{:.0f}%", 100 * part.buried)});
  if (body.form == BodyForm::plant)
    facts.push_back({"stress", fmt::format("{:.0f}% of what breaks it", 100 * part.stress)});
  if (part.debt > 0) facts.push_back({"owes", fmt::format("{:.1f} s of upkeep", part.debt)});
  if (part.hinge != Hinge::none) {
    facts.push_back(
        {"hinge", fmt::format("{}, at {:.2f} rad, aiming at {:.2f}",
                              word_for(part.hinge, hinge_words), part.angle, part.target)});
    facts.push_back({"torque", fmt::format("{} N·m, {:.0f}% paid for", short_number(part.torque),
                                           100 * part.effort)});
  }
  facts.push_back(
      {word_for(body.form, form_words),
       fmt::format("{}: {} parts, {} m³, {:.0f} s old, generation {}", body.id, body.parts.size(),
                   short_number(body.volume()), body.age, body.generation)});
  if (body.form != BodyForm::animal) return;
  const bool flees = body.goal == BrainGoal::threat;
  facts.push_back(
      {"brain", (flees ? "avoids a " : "looks for ") + word_for(body.goal, goal_words)});
}

InspectionTable flows_of(const GardenBody& body, std::int32_t at, const GardenLaws& laws) {
  const Part& part = body.parts[at];
  InspectionTable table{
      "Flows, each second", {"chemical", "reactions", "from parent", "to children", "costs"}, {}};
  const double work = body.form == BodyForm::animal ? std::abs(part.torque * part.rate) : 0;
  const Stock costs = {work * laws.motion_cost, 0, part.surface() * laws.upkeep};
  for (const Chemical chemical : chemicals) {
    double passed_on = 0;
    for (const Part& child : body.parts)
      passed_on += child.parent == at ? child.inflow[chemical] : 0;
    table.rows.push_back({{chemical_words[chemical], short_number(part.made[chemical]),
                           short_number(part.inflow[chemical]), short_number(passed_on),
                           short_number(costs[chemical])}});
  }
  return table;
}

InspectionTable budget_of(const GardenBody& body, const GardenLaws& laws) {
  double made = 0;
  double upkeep = 0;
  for (const Part& part : body.parts) {
    made += part.made[biosynthate];
    upkeep += part.surface() * laws.upkeep;
  }
  const double eaten = body.meal * steps_per_second;
  return {"Budget of biosynthate, each second",
          {},
          {{{"eaten", short_number(eaten)}},
           {{"made by its reactions", short_number(made)}},
           {{"upkeep", short_number(-upkeep)}},
           {{"left for growth and young", short_number(eaten + made - upkeep)}}}};
}

void add_nerve_tables(const Part& part, std::vector<InspectionTable>& tables) {
  const std::vector<Neuron>& neurons = part.tissue().neurons;
  InspectionTable cells{"Neurons", {"name", "output", "sum", "threshold", "inputs"}, {}};
  for (std::size_t number = 0; number < neurons.size(); ++number) {
    const Neuron& neuron = neurons[number];
    const double output = part.signals[sensor_count + number];
    cells.rows.push_back({{neuron.name, short_number(output),
                           short_number(part.signals[sensor_count + neurons.size() + number]),
                           short_number(neuron.threshold), print_sum(neuron.inputs)},
                          tone_of(output)});
  }
  if (part.hinge != Hinge::none)
    cells.rows.push_back(
        {{"target", short_number(part.target), "", "", print_sum(part.tissue().target)}});
  if (!cells.rows.empty()) tables.push_back(std::move(cells));
  InspectionTable senses{"Sensors", {"name", "value"}, {}};
  for (std::size_t sensor = 0; sensor < sensor_count; ++sensor)
    senses.rows.push_back({{sensor_words[sensor], short_number(part.signals[sensor])}});
  tables.push_back(std::move(senses));
}

}  // namespace

Inspection inspection_of_organism(const GardenState& state, const GardenBody& body) {
  Inspection found;
  found.title = fmt::format("{} {}", body.name, body.id);
  found.genome = body.strain()->id;
  found.species = body.genome().species;
  for (const Chemical chemical : chemicals) {
    double stock = 0;
    double capacity = 0;
    for (const Part& part : body.parts) {
      stock += part.stock[chemical];
      capacity += part.capacity[chemical];
    }
    found.gauges.push_back({chemical_words[chemical], stock / capacity,
                            fmt::format("{} of {}", short_number(stock), short_number(capacity))});
  }
  const auto young = std::ranges::count_if(state.bodies, [&](const GardenBody& other) {
    return other.is_alive() && other.mother == body.parts.front().id;
  });
  found.tables = {{"Life",
                   {},
                   {{{"age", fmt::format("{:.0f} s", body.age)}},
                    {{word_for(body.form, form_words), counted(body.parts.size(), "part")}},
                    {{"lives on", diet_of(body.genome())}},
                    {{"young alive", std::to_string(young)}},
                    {{"generation", std::to_string(body.generation)}}}},
                  budget_of(body, state.laws)};
  found.facts = {{"mass", fmt::format("{:.4g} g", 1000 * body.mass())}};
  return found;
}

Inspection inspection_of(const GardenState& state, Address address) {
  const GardenBody& body = state.bodies[address.body];
  const Part& part = body.parts[address.part];
  Inspection found;
  found.title = title_of(body, part);
  found.facts = {{"part", std::to_string(part.id)},
                 {"size", fmt::format("{} × {} × {} m", short_number(part.size.x()),
                                      short_number(part.size.y()), short_number(part.size.z()))},
                 {"mass", fmt::format("{:.4g} g", 1000 * body.density * part.volume())}};
  if (part.wet > 0) found.facts.push_back({"under water", fmt::format("{:.0f}%", 100 * part.wet)});
  if (part.strain == nullptr) return found;
  found.genome = part.strain->id;
  found.species = part.strain->genome.species;
  for (const Chemical chemical : chemicals) {
    found.gauges.push_back({chemical_words[chemical], part.fullness(chemical),
                            fmt::format("{} of {}", short_number(part.stock[chemical]),
                                        short_number(part.capacity[chemical]))});
  }
  if (!body.is_alive()) return found;
  add_life_facts(body, part, found.facts);
  found.tables.push_back(flows_of(body, address.part, state.laws));
  if (body.form == BodyForm::animal) add_nerve_tables(part, found.tables);
  return found;
}

}  // namespace biotope::garden
