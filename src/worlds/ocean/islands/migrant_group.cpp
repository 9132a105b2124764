#include "ocean/islands/islands.hpp"
#include "ocean/saving/saved_columns.hpp"
#include "ocean/saving/saving.hpp"

namespace biotope::ocean {

void MigrantGroup::write(StateWriter& message) const {
  body_columns(message, bodies);
  life_columns(message, lives);
  cell_columns(message, cells);
  link_columns(message, links);
  message.put("cell.id", ids);
  message.put("cell.species", species);
  message.put("organism.size", organism_sizes);
  genomes.write(message);
  save_families(family_names, message);
}

MigrantGroup MigrantGroup::read(const StateReader& message) {
  MigrantGroup group;
  group.bodies = rows_for<SavedBody>(message, "body.id");
  const std::size_t count = group.bodies.size();
  group.lives.resize(count);
  group.cells.assign(count, unlinked_cell());
  group.links = rows_for<SavedLink>(message, "link.owner");
  body_columns(message, group.bodies);
  life_columns(message, group.lives);
  cell_columns(message, group.cells);
  link_columns(message, group.links);
  group.ids = message.get<u64>("cell.id", count);
  group.species = message.get<u64>("cell.species", count);
  group.organism_sizes = message.get<u32>("organism.size");
  group.genomes.read(message);
  group.family_names = load_families(message);
  return group;
}

}  // namespace biotope::ocean
