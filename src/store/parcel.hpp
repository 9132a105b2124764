// Columns packed into one string of bytes: an island in a snapshot, or migrants on their way.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/state.hpp"

namespace biotope {

/// A snapshot's columns that begin so are parcels, of which only one is read at a time.
inline constexpr std::string_view island_column = "island.";

std::string pack_parcel(const std::function<void(StateWriter&)>& write);
/// Throws `InputError` for one that is malformed, or too big for this machine.
MemoryState unpack_parcel(std::string_view parcel);

}  // namespace biotope
