// A species may have any name. Quotes protect one that a bare line would change.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "core/error.hpp"

namespace biotope::ocean {

/// The name in what follows the word `species`, which may end in a comment.
std::string read_species_name(std::string_view written, const Origin& origin);
/// Where the comment begins in the same text, or else its length.
std::size_t species_comment_start(std::string_view written);
/// Text from which `read_species_name` gets `name` back.
std::string write_species_name(std::string_view name);
/// The name for a genome that gives none: its file's, without folder or extension.
std::string species_named_after(std::string_view path);

}  // namespace biotope::ocean
