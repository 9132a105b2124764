#include "ocean/view/species_counts.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "ocean/report/ancestry.hpp"
#include "ocean/view/palette.hpp"

namespace biotope::ocean {
namespace {

SceneContent::SpeciesLook species_of(const Sea& sea, u32 row, u32 cells) {
  const i32 tag = sea.bodies.tag[row];
  const auto family = static_cast<i32>(sea.genomes.entries()[sea.cell_at(row).genome].family);
  const auto rank = std::distance(sea.family_names.begin(), sea.family_names.find(family));
  return {.name = sea.species_name(row),
          .family = static_cast<u32>(rank),
          .variant = tag == family ? 0 : static_cast<u32>(tag),
          .cells = cells,
          .id = static_cast<u64>(tag),
          .eldest = anatomy_of(sea, row),
          .is_of_only_family = sea.family_names.size() == 1};
}

/// The cells of one species that carry one genome.
struct Strain {
  u32 cells = 0;
  u64 youngest = 0;
};

}  // namespace

SpeciesCounts::SpeciesCounts(const Sea& sea, const PartFetcher& fetch) : tallies_(buckets) {
  const Bodies& bodies = sea.bodies;
  for (u32 row = 0; row < bodies.rows(); ++row) {
    const i32 tag = bodies.tag[row];
    if (!is_cell(tag)) {
      holds_[tag] = true;
      continue;
    }
    u32 index = static_cast<u32>(tag) % buckets;
    if (tallies_[index].tag != tag && tallies_[index].cells > 0) {
      index = displaced_.try_emplace(tag, static_cast<u32>(tallies_.size())).first->second;
      if (index == tallies_.size()) tallies_.emplace_back();
    }
    Tally& tally = tallies_[index];
    ++tally.cells;
    if (bodies.id(row) < tally.eldest) tally = {tag, tally.cells, bodies.id(row), row};
  }

  std::vector<Tally> living;
  std::ranges::copy_if(tallies_, std::back_inserter(living), &Tally::cells);
  std::ranges::sort(living, {}, &Tally::eldest);
  std::vector<u32> eldest(living.size());
  std::ranges::transform(living, eldest.begin(), &Tally::eldest_row);
  fetch_anatomies(sea, fetch, eldest);
  places_.resize(tallies_.size());
  for (const Tally& tally : living) {
    places_[tally_of(tally.tag)] = static_cast<u32>(species_.size());
    species_.push_back(species_of(sea, tally.eldest_row, tally.cells));
  }
}

SceneContent::Anatomy anatomy_of(const Sea& sea, u32 row) {
  constexpr u32 steps_that_a_bite_shows = 12;
  const Cell& cell = sea.cell_at(row);
  const Bodies& bodies = sea.bodies;
  SceneContent::Anatomy anatomy{.gape = cell.gape};
  for (std::size_t index = 0; index < SLOTS; ++index) {
    const Slot& slot = cell.slots[index];
    if (!has(&slot, SLOT_GROWN)) continue;
    const float size = size_factor(size_of(&slot, &sea.catalogue.entries()[slot.entry]));
    anatomy.slots.at(index) = {slot.type, has(&slot, SLOT_BEATING), slot.held,
                               std::clamp(std::sqrt(size), 0.5F, 1.7F)};
  }
  if (cell.gape == 0) return anatomy;
  anatomy.is_biting =
      cell.bite_age != 0 && sea.now() - cell.born - cell.bite_age < steps_that_a_bite_shows;
  const bool swims = bodies.thrust_x[row] != 0 || bodies.thrust_y[row] != 0;
  anatomy.facing = swims && !anatomy.is_biting ? bearing(bodies.thrust_x[row], bodies.thrust_y[row])
                                               : static_cast<float>(cell.bite_aim) / +MILLI;
  return anatomy;
}

void fetch_anatomies(const Sea& sea, const PartFetcher& fetch, const std::vector<u32>& rows) {
  fetch(rows, [&](u32 row) { return &sea.cell_at(row); });
  fetch.columns(rows, sea.bodies.thrust_x, sea.bodies.thrust_y);
}

std::vector<SpeciesSummary> living_species(const Sea& sea, const PartFetcher& fetch) {
  const Bodies& bodies = sea.bodies;
  const SpeciesCounts counts(sea, fetch);
  std::vector<u32> cells;
  for (u32 row = 0; row < bodies.rows(); ++row) {
    if (is_cell(bodies.tag[row])) cells.push_back(row);
  }
  fetch(cells, [&](u32 row) { return &sea.cell_at(row).genome; });
  std::vector<std::unordered_map<u32, Strain>> strains(counts.species().size());
  for (const u32 row : cells) {
    Strain& strain = strains[counts.place_of(bodies.tag[row])][sea.cell_at(row).genome];
    strain = {strain.cells + 1, std::max(strain.youngest, bodies.id(row))};
  }

  const std::vector<Diet> diets = diets_of(sea.genomes);
  const std::vector<GenomeEntry>& genomes = sea.genomes.entries();
  std::vector<SpeciesSummary> list;
  for (const SceneContent::SpeciesLook& species : counts.species()) {
    const auto& own = strains[list.size()];
    const auto commonest = std::ranges::max_element(own, {}, [&](const auto& strain) {
      return std::pair(strain.second.cells, ~genomes[strain.first].id);
    });
    std::array<u32, diet_count> eaters{};
    for (const auto& [genome, strain] : own) {
      if (diets[genome] != Diet::unknown)
        eaters.at(static_cast<std::size_t>(diets[genome])) += strain.cells;
    }
    const auto diet = static_cast<Diet>(std::ranges::max_element(eaters) - eaters.begin());
    list.push_back({species.id, species.name, palette::colours_of(species).body, species.cells,
                    diet_name(diet), ObjectId{"cell", commonest->second.youngest},
                    sea.genome_id(commonest->first)});
  }
  std::ranges::sort(list, {},
                    [](const SpeciesSummary& one) { return std::pair(-one.living, one.id); });
  return list;
}

}  // namespace biotope::ocean
