#include "garden/saving/saving.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/state/saved_texts.hpp"

namespace biotope::garden {
namespace {

constexpr std::int64_t most_parts = 2000;

void body_columns(auto& store, auto& bodies) {
  SavedColumns columns(store, "bodies.", bodies);
  columns.whole("id", &GardenBody::id);
  columns.whole("form", &GardenBody::form, 0, std::ssize(form_words) - 1);
  columns.real("density", &GardenBody::density);
  columns.real("position", &GardenBody::position);
  columns.real("turn", &GardenBody::turn);
  columns.real("velocity", &GardenBody::velocity);
  columns.real("spin", &GardenBody::spin);
  columns.whole("is_awake", &GardenBody::is_awake);
  columns.whole("still_steps", &GardenBody::still_steps);
  columns.real("age", &GardenBody::age);
  columns.whole("generation", &GardenBody::generation);
  columns.whole("mother", &GardenBody::mother);
  columns.real("birthplace", &GardenBody::birthplace, Role::record);
  columns.whole("goal", &GardenBody::goal, 0, goal_count);
  columns.real("sought", &GardenBody::sought);
  columns.whole("pushed_part", &GardenBody::pushed_part);
  columns.real("push", &GardenBody::push);
  columns.whole("push_steps", &GardenBody::push_steps);
}

/// `genomes` has the id of each part's strain, or 0.
void part_columns(auto& store, auto& bodies, auto& genomes) {
  SavedColumns columns(store, "parts.",
                       std::views::join(std::views::transform(bodies, &GardenBody::parts)));
  columns.whole("id", &Part::id);
  columns.whole("parent", &Part::parent, none, most_parts);
  columns.whole("tissue", &Part::tissue_number, 0, most_tissues);
  columns.whole("rule", &Part::rule, none, most_rules);
  columns.whole("is_mirrored", &Part::is_mirrored);
  columns.real("size", &Part::size);
  columns.real("anchor", &Part::anchor);
  columns.real("turn", &Part::turn);
  columns.whole("hinge", &Part::hinge, 0, static_cast<std::int64_t>(Hinge::roll));
  columns.real("stop", &Part::stop);
  columns.real("angle", &Part::angle);
  columns.real("rate", &Part::rate);
  columns.real("torque", &Part::torque);
  columns.real("effort", &Part::effort, Role::record);
  columns.real("target", &Part::target);
  columns.real("stock", &Part::stock);
  columns.real("age", &Part::age);
  columns.real("debt", &Part::debt);
  columns.whole("rest", &Part::rest);
  columns.real("light", &Part::light);
  columns.real("lit_area", &Part::lit_area);
  columns.real("buried", &Part::buried);
  columns.real(with_default("stress"), &Part::stress, Role::record);
  columns.real("wet", &Part::wet);
  columns.real("taste", &Part::taste);
  columns.whole("is_touched", &Part::is_touched);
  columns.real("made", &Part::made, Role::record);
  columns.real("inflow", &Part::inflow, Role::record);
  SavedColumns(store, "parts.", genomes).whole("genome", std::identity());
}

void state_columns(auto& store, auto& state) {
  SavedColumns columns(store, "garden.", one_row(state));
  columns.whole("step", &GardenState::step);
  columns.whole("next_body", &GardenState::next_body);
  columns.whole("next_part", &GardenState::next_part);
  auto totals = columns.within(&GardenState::totals);
  totals.whole("founders", &GardenTotals::founders);
  totals.whole("plant_births", &GardenTotals::plant_births);
  totals.whole("animal_births", &GardenTotals::animal_births);
  totals.whole("deaths", &GardenTotals::deaths);
  totals.whole("shed", &GardenTotals::shed);
  totals.whole(with_default("broken"), &GardenTotals::broken);
  totals.whole("blown_up", &GardenTotals::blown_up);
  totals.real("eaten", &GardenTotals::eaten, Role::record);
  auto ledger = columns.within(&GardenState::ledger);
  ledger.real("joules", &GardenLedger::joules, Role::record);
  constexpr std::array<const char*, account_count> accounts = {
      "placed", "reactions", "upkeep", "growth", "motion", "rot", "renewal"};
  for (std::size_t account = 0; account < account_count; ++account)
    ledger.within(&GardenLedger::accounts).real(accounts[account], item_at(account), Role::record);
}

bool is_unit(const Rotation& turn) { return std::abs(turn.length2() - 1) < 1e-3; }

/// Gives a loaded part its strain, and checks it.
void finish_part(const GardenState& state, GardenBody& body, std::ptrdiff_t place,
                 std::uint64_t strain) {
  Part& part = body.parts[place];
  part.strain = state.pool.find(strain);
  const bool is_built = body.form == BodyForm::crate || body.form == BodyForm::roof;
  require(is_built ? strain == 0 : part.strain != nullptr, "parts.genome");
  require(is_built || part.tissue_number < part.strain->genome.tissues.size(), "parts.tissue");
  require(part.parent < place && (place == 0 || part.parent != none), "parts.parent");
  require(place > 0 || part.rule == none, "parts.rule");
  require(part.hinge == Hinge::none || (place > 0 && !is_built), "parts.hinge");
  require(part.size[part.size.minAxis()] > 1e-3 && part.size[part.size.maxAxis()] < 100,
          "parts.size");
  require(part.stop >= 0, "parts.stop");
  require(is_unit(part.turn), "parts.turn");
  require(part.id < state.next_part, "parts.id");
}

void load_signals(GardenState& state, const StateReader& reader) {
  std::size_t count = 0;
  for (const GardenBody& body : state.bodies) {
    for (const Part& part : body.parts) count += part.signals.size();
  }
  const std::vector<double> signals = reader.get<double>("parts.signals", count);
  auto next = signals.begin();
  for (GardenBody& body : state.bodies) {
    for (Part& part : body.parts) {
      for (double& signal : part.signals) signal = *next++;
    }
  }
}

}  // namespace

void save_state(const GardenState& state, const std::set<std::uint64_t>& strains_in_use,
                StateWriter& writer) {
  Words names;
  std::vector<std::uint32_t> sizes;
  std::vector<double> signals;
  std::vector<std::uint64_t> genomes;
  for (const GardenBody& body : state.bodies) {
    names.push_back(body.name);
    sizes.push_back(static_cast<std::uint32_t>(body.parts.size()));
    for (const Part& part : body.parts) {
      genomes.push_back(part.strain == nullptr ? 0 : part.strain->id);
      signals.insert(signals.end(), part.signals.begin(), part.signals.end());
    }
  }
  state_columns(writer, state);
  body_columns(writer, state.bodies);
  part_columns(writer, state.bodies, genomes);
  writer.put_one("garden.seed", state.ground_seed);
  if (state.seed != state.ground_seed) writer.put_one("seed", state.seed);
  writer.put("garden.soil", state.soil.patches);
  writer.put("garden.news", packed(state.news), Role::record);
  writer.put("bodies.name", packed(names));
  writer.put("bodies.parts", sizes);
  writer.put("parts.signals", signals);
  state.pool.save(strains_in_use, writer);
}

std::unique_ptr<GardenState> load_state(const Settings& settings, const GardenLaws& laws,
                                        const StateReader& reader) {
  auto state =
      std::make_unique<GardenState>(settings, laws, reader.get_one<std::uint64_t>("garden.seed"));
  if (reader.find("seed")) state->seed = reader.get_one<std::uint64_t>("seed");
  state_columns(reader, *state);
  state->soil.patches = reader.get<double>("garden.soil", state->soil.patches.size());
  require(std::ranges::all_of(state->soil.patches,
                              [](double patch) { return patch >= 0 && patch < 1e18; }),
          "garden.soil");
  state->news = unpacked(reader, "garden.news");
  state->pool.load(reader);

  const auto sizes = reader.get<std::uint32_t>("bodies.parts");
  const Words names = unpacked(reader, "bodies.name", sizes.size());
  state->bodies.resize(sizes.size());
  body_columns(reader, state->bodies);
  std::vector<std::uint64_t> genomes(total_rows(sizes, reader, "parts.id"));
  for (std::size_t row = 0; row < sizes.size(); ++row) state->bodies[row].parts.resize(sizes[row]);
  part_columns(reader, state->bodies, genomes);
  auto genome = genomes.begin();
  std::uint64_t last_id = 0;
  for (std::size_t row = 0; row < sizes.size(); ++row) {
    GardenBody& body = state->bodies[row];
    require(body.id > std::exchange(last_id, body.id) && body.id < state->next_body, "bodies.id");
    require(sizes[row] > 0 && sizes[row] <= most_parts, "bodies.parts");
    require(body.density > 0, "bodies.density");
    require(is_unit(body.turn), "bodies.turn");
    body.name = names[row];
    for (std::ptrdiff_t place = 0; std::cmp_less(place, sizes[row]); ++place)
      finish_part(*state, body, place, *genome++);
    reshape(body, laws);
  }
  load_signals(*state, reader);
  return state;
}

}  // namespace biotope::garden
