#pragma once

#include <fmt/core.h>

#include <cstdint>

#include "core/error.hpp"

namespace biotope {

struct Seeds {
  std::uint64_t first = 1;
  std::uint64_t last = 10;

  /// Throws `InputError` unless they run upward, and are few enough.
  [[nodiscard]] std::size_t count() const {
    constexpr std::uint64_t most = 100'000;
    if (last >= first && last - first < most) return last - first + 1;
    throw InputError(fmt::format("'--seeds' is {}..{}, but must run upward, over at most {} seeds.",
                                 first, last, most));
  }
};

}  // namespace biotope
