#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "ocean/sea/part_fetcher.hpp"
#include "ocean/sea/sea.hpp"
#include "ocean/view/scene_content.hpp"

namespace biotope::ocean {

/// The species of a whole sea, and which other kinds of body it holds, counted from the columns.
class SpeciesCounts {
 public:
  SpeciesCounts(const Sea& sea, const PartFetcher& fetch);

  /// In the order of their earliest-born living cells.
  [[nodiscard]] const std::vector<SceneContent::SpeciesLook>& species() const { return species_; }
  /// A living species' place in `species`.
  [[nodiscard]] u32 place_of(i32 tag) const { return places_[tally_of(tag)]; }
  [[nodiscard]] const std::array<bool, TAG_FIRST_SPECIES>& holds() const { return holds_; }

 private:
  struct Tally {
    i32 tag = TAG_GONE;
    u32 cells = 0;
    u64 eldest = ~u64{0};
    u32 eldest_row = 0;
  };
  static constexpr u32 buckets = 1024;

  [[nodiscard]] u32 tally_of(i32 tag) const {
    const u32 first = static_cast<u32>(tag) % buckets;
    return tallies_[first].tag == tag ? first : displaced_.at(tag);
  }

  /// Nearly every tag has the bucket of its remainder. The others follow the buckets.
  std::vector<Tally> tallies_;
  std::unordered_map<i32, u32> displaced_;
  std::vector<u32> places_;
  std::vector<SceneContent::SpeciesLook> species_;
  std::array<bool, TAG_FIRST_SPECIES> holds_{};
};

/// The grown organelles of a cell.
SceneContent::Anatomy anatomy_of(const Sea& sea, u32 row);
/// Fetches what `anatomy_of` reads of these cells.
void fetch_anatomies(const Sea& sea, const PartFetcher& fetch, const std::vector<u32>& rows);

/// Fetches the links that these cells own, and returns their handles.
std::vector<u32> fetch_owned_links(const Sea& sea, const PartFetcher& fetch,
                                   const std::vector<u32>& rows);

/// All but its cells, and so also of a species that has died out.
SceneContent::SpeciesLook look_of(const Sea& sea, i32 tag, i32 family);

}  // namespace biotope::ocean
