#include <algorithm>

#include "ocean/edits/upheaval.hpp"
#include "ocean/islands/manifest.hpp"
#include "ocean/islands/migration.hpp"
#include "ocean/placing.hpp"
#include "ocean/saving/columns.hpp"
#include "ocean/saving/saving.hpp"

namespace biotope::ocean {
namespace {

/// Returns the handle of each. Those that the sea does not know yet join its pool.
std::vector<u32> adopt_genomes(Sea& sea, const Manifest& manifest) {
  const Shelf& shelf = manifest.genomes;
  if (shelf.entries.empty()) return {};
  std::map<u64, u32> known = {{0, NO_HANDLE}};
  for (const u32 handle : sea.genomes.handles()) known[sea.genome_id(handle)] = handle;
  // Whatever descends from them must have a higher shared id than they have.
  sea.next_id = std::max(sea.next_id, shelf.entries.back().id / sea.abroad.stride() + 1);
  std::vector<u32> handles;
  for (std::size_t place = 0; place < shelf.entries.size(); ++place) {
    const GenomeEntry& foreign = shelf.entries[place];
    if (!known.contains(foreign.id)) {
      const u32 parent = known.at(foreign.parent);
      GenomeEntry entry = foreign;
      entry.id = sea.next_id++;
      entry.parent = parent == NO_HANDLE ? 0 : sea.genomes.entries()[parent].id;
      entry.family = sea.family_named(manifest.family_names.at(static_cast<i32>(foreign.family)));
      const u32 handle = known[foreign.id] = sea.genomes.add(entry, shelf.code_of(place), parent);
      sea.abroad.genomes[entry.id] = foreign.id;
      // Its diet comes along; its carriers so far were counted where they were born.
      sea.genomes.career(handle) = shelf.careers[place];
      sea.genomes.career(handle).ever = 0;
    }
    handles.push_back(known.at(foreign.id));
    sea.abroad.kept.insert(sea.genomes.entries()[handles.back()].id);
  }
  return handles;
}

i32 tag_for(Sea& sea, const Manifest& manifest, std::size_t place) {
  const u64 number = manifest.species[place];
  if (number == 0) return sea.family_named(manifest.family_names.at(manifest.bodies[place].tag));
  const IslandPlace here = sea.abroad.place;
  if (number % here.count == here.number)
    return static_cast<i32>(number / here.count - 1 + TAG_FIRST_SPECIES);
  for (const auto& [tag, shared] : sea.abroad.species) {
    if (shared == number) return tag;
  }
  return sea.abroad.species.emplace(sea.new_species(), number).first->first;
}

i64 take_in_energy(Sea& sea, const Manifest& manifest, std::size_t place) {
  const i64 energy = manifest.bodies[place].energy + flesh_of(&manifest.cells[place]);
  sea.totals.energy_in += energy;
  sea.abroad.energy_arrived += energy;
  return energy;
}

void die_on_arrival(Sea& sea, const Manifest& manifest, std::size_t place) {
  const i64 energy = take_in_energy(sea, manifest, place);
  sea.totals.energy_out += energy;
  sea.totals.energy_destroyed += energy;
  ++sea.totals.deaths_on_arrival;
}

u32 set_down(Sea& sea, const Manifest& manifest, std::size_t place, u32 genome, Place at,
             u64 organism) {
  const SavedBody& body = manifest.bodies[place];
  Cell cell = manifest.cells[place];
  cell.parent = 0;
  cell.organism = organism;
  cell.born = sea.now() - manifest.lives[place].age;
  cell.genome = genome;
  for (const Slot& slot : cell.slots)
    require(slot.type == ORGANELLE_NONE || slot.entry < sea.catalogue.entries().size(),
            "slot.entry");
  take_in_energy(sea, manifest, place);
  ++sea.abroad.arrivals;
  ++sea.genomes.career(genome).living;
  const i32 tag = tag_for(sea, manifest, place);
  sea.abroad.migrants.push_back({sea.next_id, manifest.ids[place], manifest.cells[place].parent});
  return sea.add_cell({sea.next_id++, tag, at, {0, 0}, body.radius, body.mass, body.energy}, cell);
}

}  // namespace

void disembark(Sea& sea, const StateReader& boat) {
  const Manifest manifest = Manifest::read(boat);
  const std::vector<u32> genomes = adopt_genomes(sea, manifest);
  std::vector<u32> rows;
  for (const u32 size : manifest.organism_sizes) {
    const SavedBody& head = manifest.bodies[rows.size()];
    const u64 organism = sea.next_id;
    Dice dice = dice_for(sea.key(FOR_ARRIVING), organism);
    const Place landing = open_water(sea, head.radius, dice);
    if (sea.cell_count() + size > sea.laws.cell_limit) {
      for (const std::size_t end = rows.size() + size; rows.size() < end; rows.push_back(NO_HANDLE))
        die_on_arrival(sea, manifest, rows.size());
      continue;
    }
    for (const std::size_t end = rows.size() + size; rows.size() < end;) {
      const std::size_t place = rows.size();
      const SavedBody& body = manifest.bodies[place];
      const Point offset = {static_cast<i32>(body.x - head.x) * double{sea.laws.x_unit},
                            static_cast<i32>(body.y - head.y) * double{sea.laws.y_unit}};
      rows.push_back(set_down(sea, manifest, place, genomes[manifest.lives[place].genome],
                              displaced(sea, landing, offset, body.radius), organism));
    }
  }
  for (const SavedLink& link : manifest.links) {
    if (rows[link.owner - 1] != NO_HANDLE)
      tie_as_saved(sea, link, rows[link.owner - 1], rows[link.other - 1]);
  }
  std::erase(rows, NO_HANDLE);
  find_room(sea, rows);
  cut_broken_links(sea);
  rouse_all(sea);
}

}  // namespace biotope::ocean
