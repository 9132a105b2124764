#include "patches/saving.hpp"

#include "core/columns.hpp"
#include "core/names.hpp"
#include "core/saved_texts.hpp"
#include "patches/parameters.hpp"

namespace biotope::patches {
namespace {

constexpr Amount largest_amount = Amount{1} << 50;
constexpr Amount largest_total = Amount{1} << 62;

/// A numbered column for each item.
const char* numbered(std::string_view stem, std::size_t number) {
  static const auto names = [] {
    std::map<std::string, Words, std::less<>> all;
    for (const char* each : {"count", "bucket", "entered", "kind", "from", "to"}) {
      for (std::size_t place = 0; place < std::max(most_compounds, most_organelle_kinds); ++place)
        all[each].push_back(fmt::format("{}{}", each, place + 1));
    }
    return all;
  }();
  return names.find(stem)->second[number].c_str();
}

/// Names each saved field once, for `ColumnWriter` and `ColumnReader` alike.
template <class Columns>
struct Fields {
  Columns& columns;
  const Planet& planet;

  void species(const char* name, auto& id, std::int64_t least = 1) {
    columns.whole(name, id, least, std::ssize(planet.species));
  }
  void patch(const char* name, auto& place) {
    columns.whole(name, place, 0, std::ssize(planet.patches) - 1);
  }

  void design(auto& it) {
    for (std::size_t kind = 0; kind < planet.catalogue.organelles.size(); ++kind)
      columns.whole(numbered("count", kind), it.counts[kind], 0, most_organelles);
    columns.whole("code", it.code, 0, 255);
    columns.whole("agent_code", it.agent_code, 0, 255);
  }

  void whole(auto& it) {
    columns.whole("step", it.step);
    species("player", it.player, 0);
    columns.whole("next_population", it.next_population);
    columns.whole("auto_evos", it.totals.auto_evos);
    columns.whole("alterations_kept", it.totals.alterations_kept);
    columns.whole("speciations", it.totals.speciations);
    columns.whole("extinctions", it.totals.extinctions);
    columns.whole("migrations", it.totals.migrations);
    columns.whole("points_entered", it.ledger.points, 0, largest_total);
    for (std::size_t compound = 0; compound < planet.catalogue.compounds.size(); ++compound)
      columns.whole(numbered("entered", compound), it.ledger.compounds[compound], 0, largest_total);
  }

  void lineage(auto& it) {
    species("parent", it.parent, 0);
    columns.whole("origin_step", it.origin_step);
    columns.whole("extinct_step", it.extinct_step);
    design(it.design);
  }

  void habitat(auto& it) {
    columns.whole("biome", it.biome, 0, std::ssize(planet.catalogue.biomes) - 1);
    for (std::size_t compound = 0; compound < planet.catalogue.compounds.size(); ++compound)
      columns.whole(numbered("bucket", compound), it.community.buckets[compound], 0,
                    largest_amount);
  }

  void population(auto& it) {
    columns.whole("id", it.id, 1, static_cast<std::int64_t>(planet.next_population) - 1);
    species("species", it.species);
    design(it.design);
    columns.whole("points", it.points, 1, largest_amount);
    columns.real("produced", it.produced, Role::record);
    columns.real("fought", it.fought, Role::record);
  }

  void link(auto& it) {
    columns.whole("flow", it.flow, -largest_amount, largest_amount);
    columns.whole("band_step", it.band_step);
    species("band_species", it.band_species, 0);
    columns.whole("band_went_back", it.band_went_back);
  }

  void trial(auto& it) {
    columns.whole("step", it.step);
    patch("patch", it.patch);
    species("species", it.species, it.step == 0 ? 0 : 1);
    for (std::size_t copy = 0; copy < copies; ++copy) {
      auto& alteration = it.alterations[copy];
      columns.whole(numbered("kind", copy), alteration.kind, 0,
                    static_cast<int>(Alteration::Kind::own_code));
      const bool is_a_code = alteration.kind >= Alteration::Kind::agent_code;
      const std::int64_t most = is_a_code ? 255 : std::ssize(planet.catalogue.organelles) - 1;
      columns.whole(numbered("from", copy), alteration.from, 0, most);
      columns.whole(numbered("to", copy), alteration.to, 0, most);
    }
    columns.real("results", it.results);
    columns.whole("kept", it.kept, 0, copies - 1);
  }

  void happening(auto& it) {
    columns.whole("step", it.step);
    columns.whole("kind", it.kind, 0, std::ssize(happening_words) - 1);
    species("species", it.species);
    patch("patch", it.patch);
    it.kind == Happening::Kind::speciation ? species("from", it.from) : patch("from", it.from);
    columns.whole("points", it.points);
  }
};

/// Calls `table(prefix, role, rows, fields)` for each table, in an order that loading can follow.
template <class AnyPlanet, class Table>
void for_each_table(AnyPlanet& planet, Table table) {
  table("planet.", Role::state, std::span(&planet, 1),
        [](auto fields, auto& it) { fields.whole(it); });
  table("species.", Role::record, planet.species,
        [](auto fields, auto& it) { fields.lineage(it); });
  table("patches.", Role::state, planet.patches, [](auto fields, auto& it) { fields.habitat(it); });
  table("last_trials.", Role::record, planet.patches,
        [](auto fields, auto& it) { fields.trial(it.last_trial); });
  table("links.", Role::record, planet.links, [](auto fields, auto& it) { fields.link(it); });
  table("trials.", Role::record, planet.trials, [](auto fields, auto& it) { fields.trial(it); });
  table("history.", Role::record, planet.history,
        [](auto fields, auto& it) { fields.happening(it); });
}

void load_populations(Planet& planet, const StateReader& reader) {
  const auto sizes = reader.get<std::uint32_t>("patches.populations", planet.patches.size());
  std::size_t rows = 0;
  for (const std::uint32_t size : sizes) rows += size;
  ColumnReader columns(reader, "populations.", rows);
  for (std::size_t patch = 0; patch < sizes.size(); ++patch) {
    columns.require(sizes[patch] <= most_species_in_a_patch, "id");
    for (std::uint32_t place = 0; place < sizes[patch]; ++place) {
      Population& population = planet.patches[patch].community.populations.emplace_back();
      columns.start_row();
      Fields<ColumnReader>{columns, planet}.population(population);
      columns.require(population.design.size() > 0 && population.design.size() <= most_organelles,
                      "count1");
      population.is_players = population.species == planet.player;
      ++planet.species[population.species - 1].homes;
    }
  }
}

}  // namespace

void save_planet(const Planet& planet, StateWriter& writer) {
  for_each_table(planet, [&](const char* prefix, Role role, const auto& rows, auto fields) {
    ColumnWriter columns(prefix, role);
    for (const auto& row : rows) {
      columns.start_row();
      fields(Fields<ColumnWriter>{columns, planet}, row);
    }
    columns.write(writer);
  });
  ColumnWriter populations("populations.");
  std::vector<std::uint32_t> sizes;
  for (const Patch& patch : planet.patches) {
    sizes.push_back(static_cast<std::uint32_t>(patch.community.populations.size()));
    for (const Population& population : patch.community.populations) {
      populations.start_row();
      Fields<ColumnWriter>{populations, planet}.population(population);
    }
  }
  populations.write(writer);
  writer.put("patches.populations", sizes);
  writer.put_one("planet.seed", planet.map_seed);
  if (planet.seed != planet.map_seed) writer.put_one("seed", planet.seed);
  writer.put_one<std::uint64_t>("planet.species", planet.species.size());
  writer.put("species.name", packed(names_of(planet.species)), Role::record);
  writer.put("planet.news", packed(planet.news), Role::record);
}

std::uint64_t saved_seed(const StateReader& reader) {
  return reader.get_one<std::uint64_t>("planet.seed");
}

void load_planet(Planet& planet, const StateReader& reader) {
  if (reader.find("seed")) planet.seed = reader.get_one<std::uint64_t>("seed");
  for (std::string& name :
       unpacked(reader, "species.name", reader.get_one<std::uint64_t>("planet.species")))
    planet.add_species(std::move(name), 0, {});
  planet.news = unpacked(reader, "planet.news");
  planet.trials.resize(rows_of(reader, "trials.step"));
  planet.history.resize(rows_of(reader, "history.step"));
  for_each_table(planet, [&](const char* prefix, Role /*role*/, auto&& rows, auto fields) {
    ColumnReader columns(reader, prefix, rows.size());
    for (auto& row : rows) {
      columns.start_row();
      fields(Fields<ColumnReader>{columns, planet}, row);
    }
  });
  for (std::size_t place = 0; place < planet.species.size(); ++place) {
    const Lineage& lineage = planet.species[place];
    if (lineage.parent > place || lineage.design.size() == 0)
      throw InputError("the species make no family tree");
  }
  for (const Trial& trial : planet.trials) {
    if (trial.species == 0) throw InputError("a trial has no species");
  }
  load_populations(planet, reader);
}

}  // namespace biotope::patches
