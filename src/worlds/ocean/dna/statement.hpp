#pragma once

#include <string>

#include "ocean/dna/line_reader.hpp"
#include "ocean/rules/instruction.h"

namespace biotope::ocean {

/// An instruction as it is written, before the names in it are looked up.
struct Statement {
  Instruction instruction{};
  std::string name;  ///< The organelle of a `grow`, or the target of a `jump`.
  Origin origin;
};

/// Reads the rest of the line.
Statement read_statement(LineReader& line);

}  // namespace biotope::ocean
