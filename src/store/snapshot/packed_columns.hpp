// Columns packed into one string of bytes: an island in a snapshot, or migrants on their way.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/state/reader_and_writer.hpp"

namespace biotope {

/// A snapshot's columns that begin so are packed islands, which go to the ranks that hold them.
/// Each rank checks its own memory, so opening the snapshot asks only for that of the largest.
inline constexpr std::string_view island_column = "island.";
/// `number` counts from 0.
inline std::string island_column_name(std::uint32_t number) {
  return fmt::format("{}{}", island_column, number + 1);
}

std::string pack_columns(const std::function<void(StateWriter&)>& write);
/// Throws `InputError` for one that is malformed, or too big for this machine.
MemoryState unpack_columns(std::string_view packed);

}  // namespace biotope
