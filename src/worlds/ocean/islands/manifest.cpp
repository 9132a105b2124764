#include "ocean/islands/manifest.hpp"

#include "ocean/saving/columns.hpp"
#include "ocean/saving/saving.hpp"

namespace biotope::ocean {

void Manifest::write(StateWriter& boat) const {
  for_each_body_field(columns_to(boat, bodies));
  for_each_life_field(columns_to(boat, lives));
  for_each_cell_field(columns_to(boat, cells));
  for_each_link_field(columns_to(boat, links));
  boat.put("cell.id", ids);
  boat.put("cell.species", species);
  boat.put("organism.size", organism_sizes);
  genomes.write(boat);
  save_families(family_names, boat);
}

Manifest Manifest::read(const StateReader& boat) {
  Manifest manifest;
  for_each_body_field(columns_from(boat, manifest.bodies));
  const std::size_t count = manifest.bodies.size();
  for_each_life_field(columns_from(boat, manifest.lives, count));
  manifest.cells.assign(count, unlinked_cell());
  for_each_cell_field(
      columns_from(boat, count, [&](std::size_t place) -> Cell& { return manifest.cells[place]; }));
  for_each_link_field(columns_from(boat, manifest.links));
  manifest.ids = boat.get<u64>("cell.id", count);
  manifest.species = boat.get<u64>("cell.species", count);
  manifest.organism_sizes = boat.get<u32>("organism.size");
  manifest.genomes.read(boat);
  manifest.family_names = load_families(boat);
  return manifest;
}

}  // namespace biotope::ocean
