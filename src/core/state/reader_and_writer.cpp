#include "core/state/reader_and_writer.hpp"

#include <xxhash.h>

#include <algorithm>
#include <bit>

namespace biotope {

static_assert(std::endian::native == std::endian::little, "columns are little-endian");

void MemoryState::put_bytes(std::string_view name, ColumnType type,
                            std::span<const std::byte> bytes, Role /*role*/) {
  columns_[std::string(name)] = {type, {bytes.begin(), bytes.end()}};
}

std::optional<Column> MemoryState::find(std::string_view name) const {
  const auto found = columns_.find(name);
  if (found == columns_.end()) return std::nullopt;
  return found->second;
}

std::string first_difference(const MemoryState& one, const MemoryState& other) {
  for (const auto& [name, column] : one.columns()) {
    const auto twin = other.columns().find(name);
    if (twin == other.columns().end()) return fmt::format("column '{}' is missing", name);
    const std::vector<std::byte>& bytes = column.bytes;
    if (bytes.size() != twin->second.bytes.size())
      return fmt::format("column '{}' differs in length", name);
    const auto place = std::ranges::mismatch(bytes, twin->second.bytes).in1;
    if (place != bytes.end())
      return fmt::format("column '{}' differs at byte {}", name, place - bytes.begin());
  }
  return one.columns().size() == other.columns().size() ? "" : "there are more columns";
}

void StateHasher::put_bytes(std::string_view name, ColumnType /*type*/,
                            std::span<const std::byte> bytes, Role role) {
  if (role != Role::state) return;
  digest_ = XXH3_64bits_withSeed(name.data(), name.size(), digest_);
  digest_ = XXH3_64bits_withSeed(bytes.data(), bytes.size(), digest_);
}

}  // namespace biotope
