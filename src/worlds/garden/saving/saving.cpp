#include "garden/saving/saving.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/saved_texts.hpp"
#include "garden/saving/columns.hpp"

namespace biotope::garden {
namespace {

constexpr std::int64_t most_parts = 2000;

template <class Columns, class AnyBody>
void body_fields(Columns& columns, AnyBody& body) {
  columns.start_row();
  columns.whole("id", body.id);
  columns.whole("form", body.form, 0, std::ssize(form_words) - 1);
  columns.real("density", body.density);
  columns.real("position", body.position);
  columns.real("turn", body.turn);
  columns.real("velocity", body.velocity);
  columns.real("spin", body.spin);
  columns.whole("is_awake", body.is_awake);
  columns.whole("still_steps", body.still_steps);
  columns.real("age", body.age);
  columns.whole("generation", body.generation);
  columns.whole("mother", body.mother);
  columns.real("birthplace", body.birthplace, Role::record);
  columns.whole("goal", body.goal, 0, goal_count);
  columns.real("sought", body.sought);
  columns.whole("pushed_part", body.pushed_part);
  columns.real("push", body.push);
  columns.whole("push_steps", body.push_steps);
}

template <class Columns, class AnyPart>
void part_fields(Columns& columns, AnyPart& part) {
  columns.start_row();
  columns.whole("id", part.id);
  columns.whole("parent", part.parent, none, most_parts);
  columns.whole("tissue", part.tissue_number, 0, most_tissues);
  columns.whole("rule", part.rule, none, most_rules);
  columns.whole("is_mirrored", part.is_mirrored);
  columns.real("size", part.size);
  columns.real("anchor", part.anchor);
  columns.real("turn", part.turn);
  columns.whole("hinge", part.hinge, 0, static_cast<std::int64_t>(Hinge::roll));
  columns.real("stop", part.stop);
  columns.real("angle", part.angle);
  columns.real("rate", part.rate);
  columns.real("torque", part.torque);
  columns.real("effort", part.effort, Role::record);
  columns.real("target", part.target);
  columns.real("stock", part.stock);
  columns.real("age", part.age);
  columns.real("debt", part.debt);
  columns.whole("rest", part.rest);
  columns.real("light", part.light);
  columns.real("lit_area", part.lit_area);
  columns.real("buried", part.buried);
  columns.real("wet", part.wet);
  columns.real("taste", part.taste);
  columns.whole("is_touched", part.is_touched);
  columns.real("made", part.made, Role::record);
  columns.real("inflow", part.inflow, Role::record);
}

template <class Columns, class AnyPlot>
void plot_fields(Columns& columns, AnyPlot& plot) {
  columns.start_row();
  columns.whole("step", plot.step);
  columns.whole("next_body", plot.next_body);
  columns.whole("next_part", plot.next_part);
  columns.whole("founders", plot.totals.founders);
  columns.whole("plant_births", plot.totals.plant_births);
  columns.whole("animal_births", plot.totals.animal_births);
  columns.whole("deaths", plot.totals.deaths);
  columns.whole("shed", plot.totals.shed);
  columns.whole("blown_up", plot.totals.blown_up);
  columns.real("eaten", plot.totals.eaten, Role::record);
  columns.real("joules", plot.ledger.joules, Role::record);
  constexpr std::array<const char*, account_count> accounts = {
      "placed", "reactions", "upkeep", "growth", "motion", "rot", "renewal"};
  for (std::size_t account = 0; account < account_count; ++account)
    columns.real(accounts[account], plot.ledger.accounts[account], Role::record);
}

bool is_unit(const Turn& turn) { return std::abs(turn.length2() - 1) < 1e-3; }

void load_part(const Plot& plot, Body& body, ColumnReader& columns) {
  const auto place = std::ssize(body.parts);
  Part& part = body.parts.emplace_back();
  part_fields(columns, part);
  std::uint64_t strain = 0;
  columns.whole("genome", strain);
  part.strain = plot.pool.find(strain);
  const bool is_built = body.form == Form::crate || body.form == Form::roof;
  columns.require(is_built ? strain == 0 : part.strain != nullptr, "genome");
  columns.require(is_built || part.tissue_number < part.strain->genome.tissues.size(), "tissue");
  columns.require(part.parent < place && (place == 0 || part.parent != none), "parent");
  columns.require(place > 0 || part.rule == none, "rule");
  columns.require(part.hinge == Hinge::none || (place > 0 && !is_built), "hinge");
  columns.require(part.size[part.size.minAxis()] > 1e-3 && part.size[part.size.maxAxis()] < 100,
                  "size");
  columns.require(part.stop >= 0, "stop");
  columns.require(is_unit(part.turn), "turn");
  columns.require(part.id < plot.next_part, "id");
}

void load_signals(Plot& plot, const StateReader& reader) {
  std::size_t count = 0;
  for (const Body& body : plot.bodies) {
    for (const Part& part : body.parts) count += part.signals.size();
  }
  const std::vector<double> signals = reader.get<double>("parts.signals", count);
  auto next = signals.begin();
  for (Body& body : plot.bodies) {
    for (Part& part : body.parts) {
      for (double& signal : part.signals) signal = *next++;
    }
  }
}

}  // namespace

void save_plot(const Plot& plot, const std::set<std::uint64_t>& strains_in_use,
               StateWriter& writer) {
  ColumnWriter whole("garden.");
  ColumnWriter bodies("bodies.");
  ColumnWriter parts("parts.");
  Words names;
  std::vector<std::uint32_t> sizes;
  std::vector<double> signals;
  plot_fields(whole, plot);
  for (const Body& body : plot.bodies) {
    body_fields(bodies, body);
    names.push_back(body.name);
    sizes.push_back(static_cast<std::uint32_t>(body.parts.size()));
    for (const Part& part : body.parts) {
      part_fields(parts, part);
      parts.whole("genome", part.strain == nullptr ? 0 : part.strain->id);
      signals.insert(signals.end(), part.signals.begin(), part.signals.end());
    }
  }
  for (const ColumnWriter* columns : {&whole, &bodies, &parts}) columns->write(writer);
  writer.put_one("garden.seed", plot.ground_seed);
  if (plot.seed != plot.ground_seed) writer.put_one("seed", plot.seed);
  writer.put("garden.soil", plot.soil.patches);
  writer.put("garden.news", packed(plot.news), Role::record);
  writer.put("bodies.name", packed(names));
  writer.put("bodies.parts", sizes);
  writer.put("parts.signals", signals);
  plot.pool.save(strains_in_use, writer);
}

std::unique_ptr<Plot> load_plot(const Settings& settings, const Laws& laws,
                                const StateReader& reader) {
  auto plot = std::make_unique<Plot>(settings, laws, reader.get_one<std::uint64_t>("garden.seed"));
  if (reader.find("seed")) plot->seed = reader.get_one<std::uint64_t>("seed");
  ColumnReader whole(reader, "garden.", 1);
  plot_fields(whole, *plot);
  plot->soil.patches = reader.get<double>("garden.soil", plot->soil.patches.size());
  whole.require(std::ranges::all_of(plot->soil.patches,
                                    [](double patch) { return patch >= 0 && patch < 1e18; }),
                "soil");
  plot->news = unpacked(reader, "garden.news");
  plot->pool.load(reader);

  const auto sizes = reader.get<std::uint32_t>("bodies.parts");
  const Words names = unpacked(reader, "bodies.name", sizes.size());
  ColumnReader bodies(reader, "bodies.", sizes.size());
  ColumnReader parts(reader, "parts.", std::accumulate(sizes.begin(), sizes.end(), std::size_t{0}));
  std::uint64_t last_id = 0;
  for (std::size_t row = 0; row < sizes.size(); ++row) {
    Body& body = plot->bodies.emplace_back();
    body_fields(bodies, body);
    bodies.require(body.id > std::exchange(last_id, body.id) && body.id < plot->next_body, "id");
    bodies.require(sizes[row] > 0 && sizes[row] <= most_parts, "parts");
    bodies.require(body.density > 0, "density");
    bodies.require(is_unit(body.turn), "turn");
    body.name = names[row];
    while (body.parts.size() < sizes[row]) load_part(*plot, body, parts);
    reshape(body, laws);
  }
  load_signals(*plot, reader);
  return plot;
}

}  // namespace biotope::garden
