#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/text/unicode.hpp"

namespace biotope {

/// Text as people save it (UTF-8, UTF-16, Windows-1252; a byte-order mark; CRLF or CR) as plain
/// UTF-8 with "\n" line ends. Throws `InputError`, naming `origin`, for what is not text at all.
std::string decode_text(std::string_view bytes, const std::string& origin);

/// Keeps what is UTF-8 and reads each other byte as Windows-1252, so mixed files work too.
std::string as_utf8(std::string_view bytes);

// base64.cpp
/// In lines of 96 characters, each ending in "\n".
std::string to_base64(std::string_view bytes);
/// Ignores white space. Nothing if the text is not base64.
std::optional<std::string> from_base64(std::string text);

}  // namespace biotope
