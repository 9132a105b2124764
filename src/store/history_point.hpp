#pragma once

#include <compare>
#include <cstdint>

namespace biotope {

/// A place in a run's history. Several edits may be made between the same two steps.
struct HistoryPoint {
  std::uint64_t step = 0;
  std::uint64_t edits = 0;  ///< Made by hand since the run began.
  auto operator<=>(const HistoryPoint&) const = default;
};

}  // namespace biotope
