#include "core/state.hpp"

#include <xxhash.h>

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

void StateHasher::put_bytes(std::string_view name, ColumnType /*type*/,
                            std::span<const std::byte> bytes, Role role) {
  if (role != Role::state) return;
  digest_ = XXH3_64bits_withSeed(name.data(), name.size(), digest_);
  digest_ = XXH3_64bits_withSeed(bytes.data(), bytes.size(), digest_);
}

}  // namespace biotope
