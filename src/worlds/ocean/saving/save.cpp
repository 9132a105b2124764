#include <algorithm>

#include "ocean/parameters.hpp"
#include "ocean/saving/fields.hpp"
#include "ocean/saving/saving.hpp"

namespace biotope::ocean {
namespace {

/// A visitor that writes each field of `count` records, which `record(index)` gives.
template <class Record>
auto columns_to(StateWriter& writer, std::size_t count, Record record) {
  return [&writer, count, record](const auto& field) {
    std::vector<typename std::remove_cvref_t<decltype(field)>::Value> values;
    values.reserve(count * field.repeats);
    for (std::size_t index = 0; index < count; ++index) {
      const auto& each = record(index);
      for (int n = 0; n < field.repeats; ++n) values.push_back(field.at(each, n));
    }
    writer.put(field.name, values, field.role);
  };
}

template <class T>
auto columns_to(StateWriter& writer, const std::vector<T>& records) {
  return columns_to(writer, records.size(),
                    [&records](std::size_t index) -> const T& { return records[index]; });
}

/// The scenario is stored beside the state; this is so that the hash covers it too.
void save_settings(const Settings& settings, const Sea& sea, StateWriter& writer) {
  std::vector<double> values = {sea.rock.width, sea.rock.height,
                                static_cast<double>(sea.laws.wraps_y),
                                sea.water.moves() ? sea.laws.water_spacing : 0};
  for (const Parameter& parameter : make_schema().parameters) {
    if (parameter.is_fixed) continue;
    const Value& value = settings.value(parameter.key);
    if (const auto* flag = std::get_if<bool>(&value)) values.push_back(*flag ? 1 : 0);
    if (const auto* whole = std::get_if<i64>(&value)) values.push_back(static_cast<double>(*whole));
    if (const auto* number = std::get_if<double>(&value)) values.push_back(*number);
  }
  writer.put("settings", values);
}

void save_water(const Sea& sea, StateWriter& writer) {
  for_each_water_array(sea.water, [&](const char* name, const Array<float>& array, double /*least*/,
                                      double /*most*/) {
    std::vector<float> values;
    for (i32 row = 0; row < sea.laws.water_rows; ++row) {
      const auto first = array.begin() + sea.water.node(0, row);
      values.insert(values.end(), first, first + sea.laws.water_columns);
    }
    writer.put(name, values);
  });
}

/// Returns each handle's place among the saved genomes.
std::vector<u32> save_genomes(const Sea& sea, StateWriter& writer) {
  const std::vector<GenomeEntry>& entries = sea.genomes.entries();
  const std::vector<bool> carried = sea.carried_genomes();
  std::vector<u32> handles;
  for (u32 handle = 0; handle < entries.size(); ++handle) {
    if (carried[handle]) handles.push_back(handle);
  }
  std::sort(handles.begin(), handles.end(),
            [&](u32 a, u32 b) { return entries[a].id < entries[b].id; });
  std::vector<u32> places(entries.size());
  std::vector<Instruction> code;
  for (u32 place = 0; place < handles.size(); ++place) {
    places[handles[place]] = place;
    const auto instructions = sea.genomes.code(handles[place]);
    code.insert(code.end(), instructions.begin(), instructions.end());
  }
  for_each_genome_field(columns_to(writer, handles.size(),
                                   [&](std::size_t place) { return entries[handles[place]]; }));
  for_each_instruction_field(columns_to(writer, code));
  return places;
}

void save_families(const Sea& sea, StateWriter& writer) {
  std::vector<i32> species;
  std::vector<u32> lengths;
  std::vector<char> letters;
  for (const auto& [family, name] : sea.family_names) {
    species.push_back(family);
    lengths.push_back(static_cast<u32>(name.size()));
    letters.insert(letters.end(), name.begin(), name.end());
  }
  writer.put("family.species", species, Role::record);
  writer.put("family.name_length", lengths, Role::record);
  writer.put("family.names", letters, Role::record);
}

void save_cells(const Sea& sea, const std::vector<u32>& rows, StateWriter& writer) {
  const Bodies& bodies = sea.bodies;
  const std::vector<u32> genome_places = save_genomes(sea, writer);
  std::vector<const Cell*> cells;
  std::vector<SavedLife> lives;
  std::vector<SavedLink> links;
  for (const u32 row : rows) {
    if (!is_cell(bodies.tag[row])) continue;
    const Cell& cell = *cells.emplace_back(&sea.cell_at(row));
    lives.push_back({sea.now() - cell.born, genome_places[cell.genome]});
    for (u32 handle = bodies.first_link[row]; handle != NO_HANDLE;
         handle = sea.links[handle].next_owned) {
      const Link& link = sea.links[handle];
      links.push_back({bodies.id(row), link.other == NO_HANDLE ? 0 : bodies.id(link.other_row),
                       link.slot, link.anchor.x, link.anchor.y, link.driven, link.length,
                       link.target});
    }
  }
  for_each_life_field(columns_to(writer, lives));
  for_each_cell_field(columns_to(writer, cells.size(),
                                 [&](std::size_t index) -> const Cell& { return *cells[index]; }));
  for_each_link_field(columns_to(writer, links));
}

void save_bodies(const Sea& sea, const std::vector<u32>& rows, StateWriter& writer) {
  const Bodies& bodies = sea.bodies;
  std::vector<SavedBody> saved;
  std::vector<SavedBubble> bubbles;
  saved.reserve(rows.size());
  for (const u32 row : rows) {
    saved.push_back({bodies.id(row), bodies.tag[row], bodies.x[row], bodies.y[row],
                     bodies.velocity_x[row], bodies.velocity_y[row], bodies.radius[row],
                     bodies.mass[row], bodies.energy[row]});
    if (is_bubble(bodies.tag[row]))
      bubbles.push_back({bodies.cooling_height[row], bodies.expiry[row] - sea.now()});
  }
  for_each_body_field(columns_to(writer, saved));
  for_each_bubble_field(columns_to(writer, bubbles));
}

}  // namespace

void save_sea(const Sea& sea, const Settings& settings, StateWriter& writer) {
  writer.put_one("seed", sea.seed);
  writer.put_one("step", sea.step);
  writer.put_one("next_id", sea.next_id);
  writer.put_one("next_species", sea.next_species);
  for (const auto& [name, total] : Totals::all())
    writer.put_one(std::string("total.") + name, sea.totals.*total, Role::record);
  save_settings(settings, sea, writer);
  sea.catalogue.save(writer);
  writer.put("rock.distance", sea.rock.samples);
  for_each_vent_field(columns_to(writer, sea.vents));
  save_water(sea, writer);
  save_families(sea, writer);
  const std::vector<u32> rows = sea.bodies.rows_by_id();
  save_bodies(sea, rows, writer);
  save_cells(sea, rows, writer);
}

}  // namespace biotope::ocean
