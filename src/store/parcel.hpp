// Columns packed into one string of bytes: an island in a snapshot, or migrants on their way.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/state.hpp"

namespace biotope {

/// A snapshot's columns that begin so are parcels, which go to the ranks that hold them.
/// Each rank checks its own memory, so opening the snapshot asks only for that of the largest.
inline constexpr std::string_view island_column = "island.";

std::string pack_parcel(const std::function<void(StateWriter&)>& write);
/// Throws `InputError` for one that is malformed, or too big for this machine.
MemoryState unpack_parcel(std::string_view parcel);

}  // namespace biotope
