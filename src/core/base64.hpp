#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace biotope {

/// In lines of 96 characters, each ending in "\n".
std::string to_base64(std::string_view bytes);
/// Ignores white space. Nothing if the text is not base64.
std::optional<std::string> from_base64(std::string_view text);

}  // namespace biotope
