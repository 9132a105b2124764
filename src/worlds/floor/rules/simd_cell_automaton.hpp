// Many trials at once, one in each lane of a vector. Each may have its own genes and start.
#pragma once

#include <span>

#include "floor/rules/cell_automaton.hpp"

namespace biotope::floors {

inline constexpr std::size_t most_lanes = 16;

struct TrialInput {
  const Genes* genes = nullptr;
  StartingFloor start;
};

/// Fills in a result for each input.
using Kernel = void (*)(const Outline& outline, GeneMap map, std::size_t ticks,
                        std::span<const TrialInput> inputs, std::span<TrialResult> results);

/// The instruction sets that this processor has, best first.
std::vector<std::string> vector_targets();
/// For one of those, or with no name the plain reference.
Kernel kernel_for(const std::string& target);

}  // namespace biotope::floors
