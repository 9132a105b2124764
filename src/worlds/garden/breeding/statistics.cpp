#include "garden/breeding/breeder.hpp"

namespace biotope::garden {

std::vector<Statistic> breeding_statistics(const Breeder::Results& bred) {
  std::vector<Statistic> statistics = {
      {"champion_lengths", bred.champion_lengths}, {"mean_lengths", bred.mean_lengths},
      {"champion_catches", bred.champion_catches}, {"mean_catches", bred.mean_catches},
      {"champion_size", bred.champion_size},       {"champion_parts", bred.champion_parts},
      {"champion_stroke", bred.champion_stroke},   {"champion_tempo", bred.champion_tempo}};
  // Every champion has a part, so there is none yet.
  if (bred.champion_parts == 0) {
    for (Statistic& statistic : statistics) statistic.value = {};
  }
  return statistics;
}

std::vector<Chart> breeding_charts() {
  constexpr auto levels = Chart::Style::levels;
  return {{"Body lengths in a trial",
           "lengths",
           levels,
           {{"champion_lengths", "champion"}, {"mean_lengths", "mean"}}},
          {"Food caught in a trial",
           "catches",
           levels,
           {{"champion_catches", "champion"}, {"mean_catches", "mean"}}},
          {"The champion's body", "parts", levels, {{"champion_parts", "parts"}}}};
}

}  // namespace biotope::garden
