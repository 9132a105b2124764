#pragma once

#include <vector>

#include "core/parameters.hpp"
#include "ocean/dna/catalogue.hpp"
#include "ocean/rules/mutation.h"

namespace biotope::ocean {

void declare_mutation_mix(Schema& schema);
MutationMix read_mutation_mix(const Settings& settings);

/// `length` is 1 to LONGEST_GENOME.
std::vector<Instruction> random_genome(u32 length, const Catalogue& catalogue, Dice& dice);

}  // namespace biotope::ocean
