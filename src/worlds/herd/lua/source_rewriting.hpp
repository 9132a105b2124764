// What is done to a script's text before Lua reads it.
#pragma once

#include <string>
#include <string_view>

namespace biotope::herd::lua {

/// Outside strings and comments, Unicode's other spaces become plain ones, as text that is pasted
/// from a web page needs. A first line that starts with "#!" becomes a comment.
std::string with_plain_spaces(std::string_view source);

/// Says which is the first character, outside strings and comments, that Lua has no use for. Empty
/// if there is none.
std::string character_error_text(std::string_view source);

/// Rewrites `^`, `#` and `..` so that they call the functions of operators.hpp. Each gives what it
/// would have, and lines stay as they are.
std::string with_our_operators(std::string_view source);

}  // namespace biotope::herd::lua
