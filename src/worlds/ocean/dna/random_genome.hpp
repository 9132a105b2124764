#pragma once

#include <vector>

#include "ocean/catalogue/catalogue.hpp"
#include "ocean/rules/mutation.h"

namespace biotope::ocean {

/// `length` is 1 to LONGEST_GENOME.
inline std::vector<Instruction> random_genome(u32 length, const Catalogue& catalogue, Dice& dice) {
  const std::vector<Organelle>& entries = catalogue.entries();
  std::vector<Instruction> code(length);
  for (Instruction& instruction : code) {
    instruction =
        random_instruction(length, entries.data(), static_cast<u32>(entries.size()), &dice);
  }
  return code;
}

}  // namespace biotope::ocean
