// Many trials at once, one in each lane of a vector. Each may have its own genes and start.
#pragma once

#include <span>

#include "floor/culture.hpp"

namespace biotope::floors {

inline constexpr std::size_t most_lanes = 16;

struct Sowing {
  const Genes* genes = nullptr;
  Start start;
};

/// Fills in a harvest for each sowing.
using Kernel = void (*)(const Outline& outline, GeneMap map, std::size_t ticks,
                        std::span<const Sowing> sowings, std::span<Harvest> harvests);

/// The instruction sets that this processor has, best first.
std::vector<std::string> vector_targets();
/// For one of those, or with no name the plain reference.
Kernel kernel_for(const std::string& target);

}  // namespace biotope::floors
