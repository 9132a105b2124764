// The .dna language, which docs/worlds/ocean/dna.md describes.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.hpp"
#include "core/scenario/scenario.hpp"
#include "ocean/catalogue/catalogue.hpp"
#include "ocean/state/instruction.h"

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

/// Any text as comment lines.
std::string as_comments(std::string_view notes);

/// One side of a comparison.
std::string print_operand(u32 operand, float number);

/// One line with no line end. A jump's target is its address.
std::string print_instruction(const Instruction& instruction, const Catalogue& catalogue);

// The words that parsing and printing share, each list in the order of its enumeration.
inline constexpr std::array<std::string_view, PLACEMENTS> placement_words = {
    "absolute", "relative", "connect", "replace", "chain"};
inline constexpr std::array<std::string_view, COMPARISONS> comparison_signs = {"<", ">", "="};
inline constexpr std::array<std::string_view, 2> position_words = {"head", "bud"};
inline constexpr std::array<std::string_view, 2> quantifier_words = {"all", "any"};

/// Three operands from OPERAND_ENERGY on, then three from OPERAND_HORMONE on that take a slot.
inline constexpr std::array<std::string_view, 6> operand_words = {"energy",  "hp",   "age",
                                                                  "hormone", "slot", "valid"};
inline constexpr u32 plain_operands = 3;

// A species may have any name. Quotes protect one that a bare line would change.

/// The name in what follows the word `species`, which may end in a comment.
std::string read_species_name(std::string_view written, const Origin& origin);
/// The name in a whole line that begins with that word.
std::string species_name_in(std::string_view line, const Origin& origin);
/// Where the comment begins in the same text, or else its length.
std::size_t species_comment_start(std::string_view written);
/// Text from which `read_species_name` gets `name` back.
std::string write_species_name(std::string_view name);
/// The name for a genome that gives none: its file's, without folder or extension.
std::string species_named_after(std::string_view path);

}  // namespace biotope::ocean
