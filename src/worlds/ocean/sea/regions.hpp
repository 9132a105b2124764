#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/parameters/parameters.hpp"
#include "ocean/state/regions.h"

namespace biotope::ocean {

/// The key of [[regions]] that sets each `LocalLaw`. Both parts of the current share one.
inline constexpr std::array<const char*, LOCAL_LAW_COUNT> local_keys = {
    "cells.living_cost", "corpses.decay", "fluid.drag", "mutation.rate",
    "predation.enabled", "current",       "current"};

/// The regions of one sea, in the order in which they take effect.
struct SeaRegions {
  std::vector<std::string> names;
  std::vector<RegionLaws> laws;
  std::vector<u8> cover;  ///< As in `RegionView`.

  [[nodiscard]] RegionView view() const { return {laws.data(), cover.data()}; }
  /// In any letter case. The count of regions if there is none.
  [[nodiscard]] std::size_t place_of(const std::string& name) const;
  [[nodiscard]] std::span<const u8> cover_of(std::size_t region) const;
  [[nodiscard]] std::span<u8> cover_of(std::size_t region);
  /// Forgets those that cover nothing, and tells the laws about the rest.
  void settle(Laws& sea);
};

/// What a region sets, in the units of its keys, as in "mutation.rate 0.5, no predation".
std::string effects_of(const RegionLaws& region, const Laws& sea);

}  // namespace biotope::ocean
