#include <fmt/core.h>

#include "ocean/report/reports.hpp"

namespace biotope::ocean {
namespace {

/// Cells lie scattered in memory, so all columns are made for as many at a time as a cache holds.
constexpr std::size_t cells_in_a_batch = 512;

void prefetch(const Cell& cell) {
  constexpr std::size_t cache_line = 64;
  for (std::size_t offset = 0; offset < sizeof cell; offset += cache_line)
    __builtin_prefetch(reinterpret_cast<const char*>(&cell) + offset);
}

DataTable batch_table(const Sea& sea, std::span<const u32> rows) {
  for (const u32 row : rows) prefetch(sea.cell_at(row));
  const Bodies& bodies = sea.bodies;
  DataTable table;
  const auto add = [&](std::string name, auto get, const char* csv_format = "{}") {
    table.push_back(data_column(std::move(name), rows, get, csv_format));
  };
  const auto x = [&](u32 row) { return sea.point_of(bodies.place(row)).x; };
  const auto y = [&](u32 row) { return sea.point_of(bodies.place(row)).y; };

  add("id", [&](u32 row) { return sea.island.cell_id(bodies.id(row)); });
  add("parent",
      [&](u32 row) { return sea.island.parent_id(bodies.id(row), sea.cell_at(row).parent); });
  add("species", [&](u32 row) { return sea.species_name(row); });
  add("genome", [&](u32 row) { return sea.genome_id(sea.cell_at(row).genome); });
  add("x", x, "{:.5f}");
  add("y", y, "{:.5f}");
  add("energy", [&](u32 row) { return bodies.energy[row] / double{MILLI}; });
  add("hp", [&](u32 row) { return sea.cell_at(row).hp / double{MILLI}; });
  add("age", [&](u32 row) { return sea.now() - sea.cell_at(row).born; });
  add("pc", [&](u32 row) { return sea.cell_at(row).pc; });
  add("links", [&](u32 row) { return bodies.links[row]; });
  for (int n = 0; n < SLOTS; ++n)
    add(fmt::format("h{}", n + 1), [&](u32 row) { return sea.cell_at(row).hormones[n]; });
  for (int n = 0; n < SLOTS; ++n) {
    add(fmt::format("slot{}", n + 1), [&](u32 row) {
      const Slot& slot = sea.cell_at(row).slots[n];
      return has(&slot, SLOT_GROWN) ? std::string_view(sea.catalogue.name(slot.entry)) : "";
    });
  }
  // The fields that were added to a cell after a release come last, so that no column moves.
#define ADD_COLUMN(type, name, role, ...)           \
  if constexpr (std::string_view(#role) == "ADDED") \
    add(#name, [&](u32 row) { return sea.cell_at(row).name; });
  CELL_FIELDS(ADD_COLUMN)
#undef ADD_COLUMN
  if (sea.island.place.count > 1) add("id_on_island", [&](u32 row) { return bodies.id(row); });
  return table;
}

}  // namespace

DataTable cell_table(const Sea& sea) {
  std::vector<u32> rows = sea.bodies.rows_by_id();
  std::erase_if(rows, [&](u32 row) { return !is_cell(sea.bodies.tag[row]); });
  DataTable table = batch_table(sea, {});
  for (DataColumn& column : table)
    holds_reals(column) ? column.reals.reserve(rows.size()) : column.wholes.reserve(rows.size());
  for (std::size_t first = 0; first < rows.size(); first += cells_in_a_batch) {
    const std::size_t count = std::min(cells_in_a_batch, rows.size() - first);
    append_rows(table, batch_table(sea, std::span(rows).subspan(first, count)));
  }
  return table;
}

}  // namespace biotope::ocean
