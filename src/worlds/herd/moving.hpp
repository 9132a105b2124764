#pragma once

#include "herd/crowd.hpp"

namespace biotope::herd {

struct Bite {
  std::uint64_t biter = 0;
  std::uint64_t bitten = 0;
};

/// Every beast looks, decides and moves. Returns the bites that were within reach, by biter. If a
/// behaviour fails, it throws that of the lowest id as an `InputError`, and changes nothing.
std::vector<Bite> think_and_move(Range& range, const Crowd& crowd, const Workers& workers);

}  // namespace biotope::herd
