#include "ocean/report/statistics.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

namespace biotope::ocean {
namespace {

/// The most cells that are joined by links and descend by fission from one egg.
i64 largest_organism(const Sea& sea) {
  if (sea.cell_count() == 0) return 0;
  struct Member {
    u32 leader;
    u32 size;
  };
  std::vector<Member> members;
  for (u32 cell = 0; cell < sea.cells.size(); ++cell) members.push_back({cell, 1});
  const auto find = [&](u32 cell) {
    while (members[cell].leader != cell)
      cell = members[cell].leader = members[members[cell].leader].leader;
    return cell;
  };
  u32 largest = 1;
  for (const Link& link : sea.links) {
    if (link.owner == NO_HANDLE || link.other == NO_HANDLE) continue;
    if (sea.cells[link.owner].organism != sea.cells[link.other].organism) continue;
    const u32 one = find(link.owner);
    const u32 other = find(link.other);
    if (one == other) continue;
    members[other].leader = one;
    largest = std::max(largest, members[one].size += members[other].size);
  }
  return largest;
}

}  // namespace

i64 energy_held(const Sea& sea) {
  i64 held = 0;
  for (u32 row = 0; row < sea.bodies.rows(); ++row) {
    held += sea.bodies.energy[row];
    if (is_cell(sea.bodies.tag[row])) held += flesh_of(&sea.cell_at(row));
  }
  return held;
}

std::vector<Statistic> statistics_of(const Sea& sea) {
  const Bodies& bodies = sea.bodies;
  std::array<i64, TAG_FIRST_SPECIES> others = {};
  std::unordered_set<i32> species;
  i64 generations = 0;
  i64 instructions = 0;
  i64 linked = 0;
  i64 swimming = 0;
  for (u32 row = 0; row < bodies.rows(); ++row) {
    if (!is_cell(bodies.tag[row])) {
      ++others[bodies.tag[row]];
      continue;
    }
    const Cell& cell = sea.cell_at(row);
    species.insert(bodies.tag[row]);
    generations += cell.generation;
    instructions += sea.genomes.entries()[cell.genome].length;
    linked += bodies.links[row] > 0 ? 1 : 0;
    swimming += bodies.thrust_x[row] != 0 || bodies.thrust_y[row] != 0 ? 1 : 0;
  }
  const std::vector<bool> carried = sea.carried_genomes();
  const auto mean = [&](const char* name, i64 sum) {
    return sea.cell_count() == 0 ? Statistic{name, {}}
                                 : Statistic{name, static_cast<double>(sum) / sea.cell_count()};
  };

  std::vector<Statistic> statistics = {
      {"cells", i64{sea.cell_count()}},
      {"bubbles", others[TAG_HOT_BUBBLE] + others[TAG_BUBBLE]},
      {"corpses", others[TAG_CORPSE]},
      {"stones", others[TAG_STONE]},
      {"links", i64{sea.link_count()}},
      {"species", static_cast<i64>(species.size())},
      {"genomes", static_cast<i64>(std::count(carried.begin(), carried.end(), true))},
      {"largest_organism", largest_organism(sea)},
      mean("mean_generation", generations),
      mean("mean_genome_length", instructions),
      {"linked_cells", linked},
      {"swimming_cells", swimming}};
  for (const auto& [name, total] : Totals::all()) statistics.push_back({name, sea.totals.*total});
  statistics.push_back({"energy_held", energy_held(sea)});
  return statistics;
}

}  // namespace biotope::ocean
