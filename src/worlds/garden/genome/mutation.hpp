#pragma once

#include "garden/chance.hpp"
#include "garden/genome/genome.hpp"

namespace biotope::garden {

struct MutationLaws {
  double rate = 0;    ///< The mean number of changes in an offspring.
  double bodies = 0;  ///< The share of an animal's that touch its rules rather than its nerves.
  double structure = 0;
  double size = 0;
};

/// Always a genome that `parse_genome` would take.
Genome mutated(Genome genome, const MutationLaws& laws, Chance& chance);

/// Adds a random number to every weight and constant of the nerves.
Genome scrambled(Genome genome, double deviation, Chance& chance);

}  // namespace biotope::garden
