#include "ocean/report/reports.hpp"

namespace biotope::ocean {

std::vector<Chart> charts() {
  using Kind = Chart::Style;
  constexpr double thousandth = 1e-3;
  return {
      {"Cells, by what they eat",
       "cells",
       Kind::levels,
       {{"bubble_eaters", "bubbles"},
        {"corpse_eaters", "corpses"},
        {"prey_eaters", "their own kills"},
        {"cells", "all cells"}}},
      {"Causes of death",
       "deaths",
       Kind::stacked_rates,
       {{"deaths_starved", "hunger"},
        {"deaths_injured", "injury"},
        {"deaths_old", "old age"},
        {"deaths_suicide", "suicide"},
        {"deaths_crushed", "crushed"},
        {"deaths_erased", "erased"},
        {"deaths_on_arrival", "no room on arrival"}}},
      {"What cells eat",
       "E",
       Kind::stacked_rates,
       {{"energy_grazed", "bubbles"},
        {"energy_scavenged", "corpses"},
        {"energy_hunted", "their own kills"}},
       thousandth},
      {"Where energy leaves",
       "E",
       Kind::stacked_rates,
       {{"energy_spent", "spent by cells"},
        {"energy_decayed", "decay of corpses"},
        {"energy_escaped", "uneaten bubbles"},
        {"energy_destroyed", "crushed or erased"}},
       thousandth},
      {"Diversity", "alive", Kind::levels, {{"genomes", "genomes"}, {"species", "species"}}},
      {"Ways of life",
       "cells",
       Kind::levels,
       {{"swimming_cells", "swimming"}, {"linked_cells", "linked"}}},
      {"Organisms of five cells or more",
       "alive",
       Kind::levels,
       {{"large_organisms", "organisms"}}},
      {"Food in the water",
       "pieces",
       Kind::levels,
       {{"bubbles", "bubbles"}, {"corpses", "corpses"}}},
      {"Genome length",
       "instructions",
       Kind::levels,
       {{"mean_genome_length", "mean of the living"}}},
  };
}

}  // namespace biotope::ocean
