#include "core/scenario/named_entries.hpp"
#include "core/state/saved_texts.hpp"
#include "ocean/saving/saved_columns.hpp"
#include "ocean/saving/saving.hpp"

namespace biotope::ocean {
namespace {

void save_water(const Sea& sea, StateWriter& writer) {
  for_each_water_array(sea.water, [&](ColumnName name, const Array<float>& array, double /*least*/,
                                      double /*most*/) {
    std::vector<float> values;
    for (i32 row = 0; row < sea.laws.water_rows; ++row) {
      const auto first = array.begin() + sea.water.node(0, row);
      values.insert(values.end(), first, first + sea.laws.water_columns);
    }
    put_column(writer, name, values);
  });
}

void save_vents(const Sea& sea, StateWriter& writer) {
  vent_columns(writer, sea.vents);
  put_texts(writer, with_default("vent.name"), names_of(sea.vents));
  std::vector<u32> off;
  std::vector<u32> removed;
  for (u32 index = 0; index < sea.vents.size(); ++index) {
    if (!sea.vents[index].is_on) off.push_back(index);
    if (sea.vents[index].is_removed) removed.push_back(index);
  }
  put_column(writer, with_default("vent.off", NO_HANDLE), off);
  put_column(writer, with_default("vent.removed", NO_HANDLE), removed);
}

template <class Own>
void save_numbers(const std::string& name, const std::map<Own, u64>& numbers, Role role,
                  StateWriter& writer) {
  std::vector<Own> own;
  std::vector<u64> shared;
  for (const auto& pair : numbers) {
    own.push_back(pair.first);
    shared.push_back(pair.second);
  }
  writer.put(name + ".own", own, role);
  writer.put(name + ".shared", shared, role);
}

void save_island_ids(const IslandIds& island, StateWriter& writer) {
  if (island.place.count == 1) return;
  save_numbers("abroad.genome", island.genomes, Role::record, writer);
  save_numbers("abroad.species", island.species, Role::state, writer);
  put_column(writer, with_default("abroad.kept"),
             std::vector(island.kept.begin(), island.kept.end()), Role::record);
  migrant_columns(writer, island.migrants);
  writer.put_one("abroad.releases", island.releases);
  writer.put_one("abroad.arrivals", island.arrivals, Role::record);
  writer.put_one("abroad.energy_arrived", island.energy_arrived, Role::record);
}

void save_cells(const Sea& sea, const std::vector<u32>& rows, StateWriter& writer) {
  const Bodies& bodies = sea.bodies;
  const std::vector<u32> genome_places = save_genomes(sea.genomes, writer);
  std::vector<const Cell*> cells;
  std::vector<SavedLife> lives;
  std::vector<SavedLink> links;
  cells.reserve(sea.cell_count());
  links.reserve(sea.link_count());
  for (const u32 row : rows) {
    if (!is_cell(bodies.tag[row])) continue;
    cells.push_back(&sea.cell_at(row));
    FOR_EACH_OWNED_LINK(&sea, row, handle) {
      const Link& link = sea.links[handle];
      links.push_back(saved_link(link, bodies.id(row),
                                 link.other == NO_HANDLE ? 0 : bodies.id(link.other_row)));
    }
  }
  lives.reserve(cells.size());
  for (const Cell* cell : cells)
    lives.push_back({sea.now() - cell->born, genome_places[cell->genome]});
  life_columns(writer, lives);
  cell_columns(writer,
               std::views::transform(cells, [](const Cell* cell) -> const Cell& { return *cell; }));
  link_columns(writer, links);
}

void save_bodies(const Sea& sea, const std::vector<u32>& rows, StateWriter& writer) {
  const Bodies& bodies = sea.bodies;
  // In the order of the rows, since a body is spread over many columns.
  Array<SavedBody> saved;
  saved.reserve(bodies.rows());
  for (u32 row = 0; row < bodies.rows(); ++row) saved.push_back(saved_body(bodies, row));
  std::vector<SavedBubble> bubbles;
  std::vector<i32> killers;
  for (const u32 row : rows) {
    if (is_bubble(bodies.tag[row]))
      bubbles.push_back({bodies.cooling_height[row], bodies.expiry[row] - sea.now()});
    if (bodies.tag[row] == TAG_CORPSE) killers.push_back(bodies.killer[row]);
  }
  body_columns(
      writer, std::views::transform(rows, [&](u32 row) -> const SavedBody& { return saved[row]; }));
  bubble_columns(writer, bubbles);
  writer.put("corpse.slayer", killers, Role::record);
}

}  // namespace

SavedBody saved_body(const Bodies& bodies, u32 row) {
#define X(type, name, role, ...) IF_SAVED_##role(bodies.name[row], )
  return {bodies.id(row), SORTED_COLUMNS(X)};
#undef X
}

SavedLink saved_link(const Link& link, u64 owner, u64 other) {
#define X(type, name, role, ...) IF_SAVED_##role(link.name, )
  return {owner, other, LINK_FIELDS(X)};
#undef X
}

void save_families(const std::map<i32, std::string>& names, StateWriter& writer) {
  std::vector<i32> species;
  std::vector<u32> lengths;
  std::vector<char> letters;
  for (const auto& [family, name] : names) {
    species.push_back(family);
    lengths.push_back(static_cast<u32>(name.size()));
    letters.insert(letters.end(), name.begin(), name.end());
  }
  writer.put("family.species", species, Role::record);
  writer.put("family.name_length", lengths, Role::record);
  writer.put("family.names", letters, Role::record);
}

void save_sea(const Sea& sea, StateWriter& writer) {
  writer.put_one("seed", sea.seed);
  writer.put_one("step", sea.step);
  writer.put_one("next_id", sea.next_id);
  writer.put_one("next_species", sea.next_species);
  total_columns(writer, one_row(sea.totals));
  writer.put("shape", std::vector<double>{sea.rock.width, sea.rock.height,
                                          static_cast<double>(sea.laws.wraps_y),
                                          sea.water.moves() ? sea.laws.water_spacing : 0});
  sea.catalogue.save(writer);
  writer.put("rock.distance", sea.rock.samples);
  save_vents(sea, writer);
  save_regions(sea.regions, writer);
  save_water(sea, writer);
  save_families(sea.family_names, writer);
  save_island_ids(sea.island, writer);
  const std::vector<u32> rows = sea.bodies.rows_by_id();
  save_bodies(sea, rows, writer);
  save_cells(sea, rows, writer);
}

}  // namespace biotope::ocean
