#include "patches/state/planet.hpp"

#include <utility>

namespace biotope::patches {

std::uint64_t Planet::add_species(std::string name, std::uint64_t parent,
                                  const SpeciesDesign& design) {
  species.push_back({std::move(name), parent, step, 0, 0, design});
  return species.size();
}

void Planet::settle(std::size_t patch, std::uint64_t id, const SpeciesDesign& design,
                    Amount points) {
  patches[patch].contents.populations.push_back(
      {next_population++, id, design, points, id == player});
  ++species[id - 1].patch_count;
}

void Planet::remove_extinct(std::size_t patch, HistoryKind cause) {
  std::erase_if(patches[patch].contents.populations, [&](const Population& population) {
    if (population.points > 0) return false;
    note(cause, population.species, patch, 0, 0);
    SpeciesRecord& record = species[population.species - 1];
    if (--record.patch_count > 0) return true;
    record.extinct_step = step;
    ++totals.extinctions;
    if (population.is_players) news.emplace_back("the player's species has died out");
    return true;
  });
}

void Planet::collect_ledgers() {
  for (Patch& patch : patches) {
    const PatchLedger entries = std::exchange(patch.contents.ledger, {});
    ledger.points += entries.points;
    for (std::size_t compound = 0; compound < most_compounds; ++compound)
      ledger.compounds[compound] += entries.compounds[compound];
  }
}

void Planet::note(HistoryKind kind, std::uint64_t id, std::size_t patch, std::uint64_t from,
                  Amount points) {
  history.push_back({step, kind, id, patch, from, points});
  while (history.size() > laws.history_rows) history.pop_front();
}

}  // namespace biotope::patches
