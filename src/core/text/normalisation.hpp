// The many ways in which people type or paste one name, sign or space.
#pragma once

#include <string>
#include <string_view>

#include "core/text/unicode.hpp"

namespace biotope {

/// Text with the spaces, dashes and signs of word processors, and the full-width letters and digits
/// of East Asian keyboards, replaced by plain ones.
std::string plain_text(std::string_view text);

/// The length of the space of any sort that the text begins with; 0 if there is none.
std::size_t space_length(std::string_view text);
/// Without spaces of any sort, or line ends, at either end.
std::string_view without_outer_spaces(std::string_view text);

/// The length of the “curly” or «angled» quotation that the text begins with, if it ends on the
/// same line; otherwise 0. `inside` becomes what stands between the quotes.
std::size_t quotation_length(std::string_view text, std::string_view& inside);

}  // namespace biotope
