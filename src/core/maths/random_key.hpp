#pragma once

#include <cstdint>

#include "core/portable/random_numbers.h"

namespace biotope {

/// The key for all that one purpose draws in one step. Pass it to `dice_for` with an id.
std::uint64_t random_key(std::uint64_t seed, std::uint64_t step, std::uint64_t purpose);

}  // namespace biotope
