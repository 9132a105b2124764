#include "ocean/report/charts.hpp"

namespace biotope::ocean {

std::vector<Chart> charts() {
  using Kind = Chart::Kind;
  constexpr double thousandth = 1e-3;
  return {
      {"Cells, by what they eat",
       "cells",
       Kind::levels,
       {{"cells", "all"},
        {"bubble_eaters", "bubbles"},
        {"corpse_eaters", "corpses"},
        {"prey_eaters", "their own kills"}}},
      {"Causes of death",
       "deaths",
       Kind::stacked_rates,
       {{"deaths_starved", "hunger"},
        {"deaths_injured", "injury"},
        {"deaths_old", "old age"},
        {"deaths_suicide", "suicide"}}},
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
        {"energy_escaped", "uneaten bubbles"}},
       thousandth},
  };
}

}  // namespace biotope::ocean
