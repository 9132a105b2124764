#pragma once

#include <string>
#include <string_view>

namespace biotope {

/// TOML as people paste it, in the form that the TOML library takes: with plain spaces, quotes and
/// minus signs, and `true` and `false` in lower case. Strings, comments and line numbers stay as
/// they are. Throws `InputError` for text that the library lacks the memory or the stack to read.
std::string strict_toml(std::string_view text, const std::string& file);

}  // namespace biotope
