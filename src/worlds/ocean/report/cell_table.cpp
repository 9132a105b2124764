#include "ocean/report/cell_table.hpp"

#include <fmt/format.h>

#include <ostream>

#include "core/text.hpp"

namespace biotope::ocean {

void write_cell_table(const Sea& sea, std::ostream& out) {
  const Bodies& bodies = sea.bodies;
  out << "id,parent,species,genome,x,y,energy,hp,age,pc,links,h1,h2,h3,h4,h5,h6,h7,h8,"
         "slot1,slot2,slot3,slot4,slot5,slot6,slot7,slot8";
  const bool is_an_island = sea.abroad.place.count > 1;
  out << (is_an_island ? ",id_on_island\n" : "\n");
  for (const u32 row : bodies.rows_by_id()) {
    if (!is_cell(bodies.tag[row])) continue;
    const Cell& cell = sea.cell_at(row);
    const Point at = sea.point_of(bodies.place(row));
    std::string line = fmt::format(
        "{},{},{},{},{:.5f},{:.5f},{},{},{},{},{},{}", sea.abroad.cell_id(bodies.id(row)),
        sea.abroad.parent_id(bodies.id(row), cell.parent), csv_field(sea.species_name(row)),
        sea.genome_id(cell.genome), at.x, at.y, from_thousandths(bodies.energy[row]),
        from_thousandths(cell.hp), sea.now() - cell.born, cell.pc, bodies.links[row],
        fmt::join(cell.hormones, ","));
    for (const Slot& slot : cell.slots)
      line += has(&slot, SLOT_GROWN) ? "," + csv_field(sea.catalogue.name(slot.entry)) : ",";
    if (is_an_island) line += fmt::format(",{}", bodies.id(row));
    out << line << '\n';
  }
}

}  // namespace biotope::ocean
