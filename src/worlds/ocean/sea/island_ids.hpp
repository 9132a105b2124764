#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "core/world/island.hpp"
#include "ocean/state/body.h"

namespace biotope::ocean {

// clang-format off
/// A cell that has landed on an island. The last two ids are as all islands know them.
#define MIGRANT_FIELDS(X) \
  X(u64, own_id, ADDED_RECORD, 1, any_number, 0) \
  X(u64, id,     ADDED_RECORD, 1, any_number, 0) \
  X(u64, parent, ADDED_RECORD, 0, any_number, 0)
// clang-format on
struct Migrant {
  MIGRANT_FIELDS(DECLARE_FIELD)
};

/// A sea's place among the islands. It numbers cells, genomes and species by itself, so those that
/// came from elsewhere have two numbers: its own, and the one that all islands share. In a lone sea
/// the two are the same.
struct IslandIds {
  IslandPlace place;
  std::map<u64, u64> genomes;  ///< From its own id to the shared one.
  std::map<i32, u64> species;  ///< Likewise, but for founders' species, which are known by name.
  i64 releases = 0;            ///< Of founders by events, which every island has alike.
  i64 arrivals = 0;
  i64 energy_arrived = 0;
  /// The own ids of the genomes that other islands know too, which it does not prune.
  std::set<u64> kept = {};
  /// Those that live here or have a child that does, in order of own id.
  std::vector<Migrant> migrants = {};

  /// Of so many shared ids of genomes in a row, each island has one, and the last is for a release.
  [[nodiscard]] u64 stride() const { return place.count == 1 ? 1 : u64{place.count} + 1; }
  /// 0, which is no genome, stays 0.
  [[nodiscard]] u64 genome_id(u64 own) const {
    const auto found = genomes.find(own);
    if (found != genomes.end()) return found->second;
    return own == 0 ? 0 : own * stride() + place.number;
  }
  /// 0 if it is another island's, and never came here.
  [[nodiscard]] u64 own_genome_id(u64 shared) const {
    // The newest, since one that was forgotten may have come again.
    for (auto names = genomes.rbegin(); names != genomes.rend(); ++names) {
      if (names->second == shared) return names->first;
    }
    const u64 own = shared / stride();
    return genome_id(own) == shared ? own : 0;
  }
  /// Null for a cell that was born here.
  [[nodiscard]] const Migrant* migrant(u64 own) const {
    const auto found = std::ranges::lower_bound(migrants, own, {}, &Migrant::own_id);
    return found != migrants.end() && found->own_id == own ? &*found : nullptr;
  }
  /// 0, which is no cell, stays 0.
  [[nodiscard]] u64 cell_id(u64 own) const {
    if (const Migrant* known = migrant(own)) return known->id;
    return own == 0 ? 0 : place.shared(own);
  }
  [[nodiscard]] u64 parent_id(u64 own, u64 own_parent) const {
    const Migrant* known = migrant(own);
    return known != nullptr ? known->parent : cell_id(own_parent);
  }
  [[nodiscard]] u64 species_number(i32 tag) const {
    const auto found = species.find(tag);
    return found != species.end() ? found->second : place.shared(tag - TAG_FIRST_SPECIES + 1);
  }
};

}  // namespace biotope::ocean
