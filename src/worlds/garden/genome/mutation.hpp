#pragma once

#include "garden/genome/genome.hpp"
#include "garden/state/random_purposes.hpp"

namespace biotope::garden {

struct MutationLaws {
  double rate = 0;    ///< The mean number of changes in an offspring.
  double bodies = 0;  ///< The share of an animal's that touch its rules rather than its nerves.
  double structure = 0;
  double size = 0;
  Words sensors = sensor_words;  ///< Those that a new input may read.
  /// Adds nothing that a trial would leave untested: no seed, no urge, and no condition but on the
  /// body's own shape.
  bool keeps_to_trials = false;
};

/// Always a genome that `parse_genome` would take.
GardenGenome mutated(GardenGenome genome, const MutationLaws& laws, RandomStream& random);

/// Removes the tissues that no rule leads to, with their rules and the inputs that read them.
void prune_tissues(GardenGenome& genome);

/// Adds a random number to every weight and constant of the nerves.
GardenGenome scrambled(GardenGenome genome, double deviation, RandomStream& random);

}  // namespace biotope::garden
