#pragma once

#include <array>
#include <span>
#include <vector>

#include "ocean/rules/organism_size.h"
#include "ocean/sea/sea.hpp"
#include "ocean/state/body_sums.h"

namespace biotope::ocean {

/// What the statistics need to know of the bodies, which is far less than a device holds.
struct BodyCounts {
  /// Of the bodies that are not cells, by tag.
  std::array<i64, TAG_FIRST_SPECIES> others = {};
  i64 cells = 0;
  i64 species = 0;
  i64 links = 0;
  i64 largest_organism = 0;
  i64 large_organisms = 0;
  i64 cells_in_bodies = 0;
  BodySums sums = {};

  /// Fills in all but `links` and `sums`.
  BodyCounts(std::span<const i32> tags, std::span<const CountedLink> bonds, std::size_t handles);
};

BodyCounts count_bodies(const Sea& sea);

}  // namespace biotope::ocean
