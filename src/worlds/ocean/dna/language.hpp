// The .dna language, which docs/dna.md describes.
#pragma once

#include <string>
#include <vector>

#include "core/scenario.hpp"
#include "ocean/dna/catalogue.hpp"
#include "ocean/rules/instruction.h"

namespace biotope::ocean {

struct Genome {
  std::string species;
  std::vector<Instruction> code;
};

/// Gives 1 to LONGEST_GENOME canonical instructions, and has the catalogue adopt the organelles
/// that the genome declares. On an `InputError` the catalogue is unchanged.
Genome parse_genome(const Attachment& file, Catalogue& catalogue);

/// Text that declares every organelle that it grows, and so means the same in any world.
std::string print_genome(const Genome& genome, const Catalogue& catalogue);

/// One side of a comparison.
std::string print_operand(u32 operand, float number);

/// One line with no line end. A jump's target is its address.
std::string print_instruction(const Instruction& instruction, const Catalogue& catalogue);

}  // namespace biotope::ocean
