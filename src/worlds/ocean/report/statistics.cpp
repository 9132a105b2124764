#include "ocean/report/statistics.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

#include "ocean/report/ancestry.hpp"
#include "ocean/sea/organisms.hpp"

namespace biotope::ocean {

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
  i64 in_corpses = 0;
  i64 linked = 0;
  i64 swimming = 0;
  for (u32 row = 0; row < bodies.rows(); ++row) {
    if (!is_cell(bodies.tag[row])) {
      ++others[bodies.tag[row]];
      if (bodies.tag[row] == TAG_CORPSE) in_corpses += bodies.energy[row];
      continue;
    }
    species.insert(bodies.tag[row]);
    generations += sea.cell_at(row).generation;
    linked += bodies.links[row] > 0 ? 1 : 0;
    swimming += bodies.thrust_x[row] != 0 || bodies.thrust_y[row] != 0 ? 1 : 0;
  }

  const std::vector<Diet> diets = diets_of(sea.genomes);
  std::map<Diet, i64> eaters;
  i64 genomes = 0;
  i64 instructions = 0;
  for (const u32 handle : sea.genomes.handles()) {
    const i64 carriers = sea.genomes.career(handle).living;
    genomes += carriers > 0 ? 1 : 0;
    instructions += carriers * sea.genomes.entries()[handle].length;
    eaters[diets[handle]] += carriers;
  }

  i64 largest = sea.cell_count() > 0 ? 1 : 0;
  i64 large = 0;
  for (const u32 size : organism_sizes(sea)) {
    largest = std::max<i64>(largest, size);
    large += size >= large_organism ? 1 : 0;
  }

  const auto mean = [&](const char* name, i64 sum) {
    return sea.cell_count() == 0 ? Statistic{name, {}}
                                 : Statistic{name, static_cast<double>(sum) / sea.cell_count()};
  };

  std::vector<Statistic> statistics = {{"cells", i64{sea.cell_count()}},
                                       {"bubbles", others[TAG_HOT_BUBBLE] + others[TAG_BUBBLE]},
                                       {"corpses", others[TAG_CORPSE]},
                                       {"stones", others[TAG_STONE]},
                                       {"links", i64{sea.link_count()}},
                                       {"species", static_cast<i64>(species.size())},
                                       {"genomes", genomes},
                                       {"largest_organism", largest},
                                       {"large_organisms", large},
                                       mean("mean_generation", generations),
                                       mean("mean_genome_length", instructions),
                                       {"linked_cells", linked},
                                       {"swimming_cells", swimming},
                                       {"bubble_eaters", eaters[Diet::bubbles]},
                                       {"corpse_eaters", eaters[Diet::corpses]},
                                       {"prey_eaters", eaters[Diet::prey]}};
  for (const auto& [name, total] : Totals::all()) statistics.push_back({name, sea.totals.*total});
  const Totals& totals = sea.totals;
  const i64 decayed =
      totals.energy_to_corpses - totals.energy_scavenged - totals.energy_hunted - in_corpses;
  statistics.push_back({"energy_decayed", decayed});
  statistics.push_back({"energy_spent", totals.energy_out - totals.energy_escaped - decayed});
  statistics.push_back({"energy_held", energy_held(sea)});
  return statistics;
}

}  // namespace biotope::ocean
