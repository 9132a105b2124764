#include "ocean/view/species_counts.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

namespace biotope::ocean {

SceneContent::SpeciesLook look_of(const Sea& sea, i32 tag, i32 family) {
  const auto rank = std::distance(sea.family_names.begin(), sea.family_names.find(family));
  // Species are numbered as they come, so a gap before the next family is of some that evolved.
  const bool had_the_sea_alone = rank == 0 && !sea.family_names.contains(family + 1);
  return {.name = sea.short_name(tag),
          .family = static_cast<u32>(rank),
          .variant = tag == family ? 0 : static_cast<u32>(tag),
          .id = static_cast<u64>(tag),
          .takes_any_hue = had_the_sea_alone};
}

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
    SceneContent::SpeciesLook& look =
        species_.emplace_back(look_of(sea, tally.tag, sea.family_of(tally.eldest_row)));
    look.cells = tally.cells;
    look.eldest = anatomy_of(sea, tally.eldest_row);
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
  anatomy.is_biting = cell.last_bite != 0 && ((sea.now() - cell.born - cell.last_bite) &
                                              BITE_AGES) < steps_that_a_bite_shows;
  const bool swims = bodies.thrust_x[row] != 0 || bodies.thrust_y[row] != 0;
  anatomy.facing = swims && !anatomy.is_biting ? bearing(bodies.thrust_x[row], bodies.thrust_y[row])
                                               : static_cast<float>(cell.bite_way) / 255;
  return anatomy;
}

void fetch_anatomies(const Sea& sea, const PartFetcher& fetch, const std::vector<u32>& rows) {
  fetch(rows, [&](u32 row) { return &sea.cell_at(row); });
  fetch.columns(rows, sea.bodies.thrust_x, sea.bodies.thrust_y);
}

std::vector<u32> fetch_owned_links(const Sea& sea, const PartFetcher& fetch,
                                   const std::vector<u32>& rows) {
  std::vector<u32> all;
  std::vector<u32> next(rows.size());
  std::ranges::transform(rows, next.begin(), [&](u32 row) { return sea.bodies.first_link[row]; });
  for (std::erase(next, NO_HANDLE); !next.empty(); std::erase(next, NO_HANDLE)) {
    fetch(next, [&](u32 handle) { return &sea.links[handle]; });
    all.insert(all.end(), next.begin(), next.end());
    for (u32& handle : next) handle = sea.links[handle].next_owned;
  }
  return all;
}

}  // namespace biotope::ocean
