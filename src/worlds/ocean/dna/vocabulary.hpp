// The words that parsing and printing share, each list in the order of its enumeration.
#pragma once

#include <array>
#include <string_view>

#include "ocean/rules/instruction.h"

namespace biotope::ocean {

inline constexpr std::array<std::string_view, PLACEMENTS> kPlacementWords = {
    "absolute", "relative", "connect", "replace", "chain"};
inline constexpr std::array<std::string_view, COMPARISONS> kComparisonSigns = {"<", ">", "="};
inline constexpr std::array<std::string_view, 2> kQuantifierWords = {"all", "any"};

/// Three operands from OPERAND_ENERGY on, then three from OPERAND_HORMONE on that take a slot.
inline constexpr std::array<std::string_view, 6> kOperandWords = {"energy",  "hp",   "age",
                                                                  "hormone", "slot", "valid"};
inline constexpr u32 kPlainOperands = 3;

}  // namespace biotope::ocean
