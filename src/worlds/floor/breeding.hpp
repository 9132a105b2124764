#pragma once

#include "floor/culture.hpp"
#include "floor/laws.hpp"

namespace biotope::floors {

struct Newborn {
  Genes genes;
  bool took_a_trial = false;  ///< To find where its signals lie.
};

/// A mutant of the parent, or with none a wholly new individual.
Newborn newborn(const Genes* parent, const Outline& outline, const Laws& laws, Chance& chance);

}  // namespace biotope::floors
