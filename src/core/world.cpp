#include "core/world.hpp"

#include <fmt/core.h>

namespace biotope {

std::string to_string(Thousandths value) {
  const auto bits = static_cast<std::uint64_t>(value.count);
  const std::uint64_t size = value.count < 0 ? 0 - bits : bits;
  std::string text =
      fmt::format("{}{}.{:03}", value.count < 0 ? "-" : "", size / 1000, size % 1000);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

std::uint64_t World::hash() const {
  StateHasher hasher;
  save(hasher);
  return hasher.digest();
}

}  // namespace biotope
