// What an editor of genomes needs to know. Nothing here throws, whatever the text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace biotope::ocean {

class Catalogue;

struct Token {
  enum class Kind {
    instruction,  ///< Also the word that begins a declaration.
    keyword,
    organelle,  ///< One that the catalogue holds, or the name in a declaration.
    number,
    label,
    comment,
    other  ///< Signs, a species' name, and words that mean nothing where they stand.
  };

  std::size_t start = 0;  ///< In bytes.
  std::size_t length = 0;
  Kind kind = Kind::other;
};

/// In order, covering all but the blanks.
std::vector<Token> tokens_of(std::string_view line, const Catalogue& catalogue);

/// The words that may stand at `cursor`, a byte offset, and that begin as the word before it does.
/// Each is whole, and so replaces that word. Sorted.
std::vector<std::string> completions(std::string_view text, std::size_t cursor,
                                     const Catalogue& catalogue);

/// How to write what the line begins with; empty if that is unknown or takes nothing more.
std::string_view usage_of(std::string_view line);

}  // namespace biotope::ocean
