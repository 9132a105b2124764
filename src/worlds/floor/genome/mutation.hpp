#pragma once

#include "floor/parameters.hpp"
#include "floor/rules/cell_automaton.hpp"

namespace biotope::floors {

inline constexpr std::size_t most_probes = 4;

struct NewIndividual {
  Genes genes;
  std::size_t trials = 0;  ///< Spent to find where its signals lie.
};

/// A mutant of the parent, or with none a wholly new individual.
NewIndividual new_individual(const Genes* parent, const Outline& outline, const FloorLaws& laws,
                             RandomStream& random);

}  // namespace biotope::floors
