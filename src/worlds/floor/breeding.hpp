#pragma once

#include "floor/culture.hpp"
#include "floor/laws.hpp"

namespace biotope::floors {

inline constexpr std::size_t most_probes = 4;

struct Newborn {
  Genes genes;
  std::size_t trials = 0;  ///< Spent to find where its signals lie.
};

/// A mutant of the parent, or with none a wholly new individual.
Newborn newborn(const Genes* parent, const Outline& outline, const Laws& laws, Chance& chance);

}  // namespace biotope::floors
