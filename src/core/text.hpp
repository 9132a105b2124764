#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace biotope {

/// The most that a genome, script or map may weigh.
inline constexpr std::size_t max_input_bytes = std::size_t{64} << 20;

/// A file's bytes. Throws `InputError` if it cannot be read or is larger than `limit`.
std::string read_file(const std::string& path, std::size_t limit = max_input_bytes);

/// Text as people save it (UTF-8, UTF-16, Windows-1252; a byte-order mark; CRLF or CR) as plain
/// UTF-8 with "\n" line ends. Throws `InputError`, naming `origin`, for what is not text at all.
std::string decode_text(std::string_view bytes, const std::string& origin);

/// `read_file`, then `decode_text`.
std::string read_text_file(const std::string& path, std::size_t limit = max_input_bytes);

bool is_utf8(std::string_view bytes);
/// In any script, whatever the locale. To compare users' names, see `folded`.
std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);
/// The pieces between separators: always at least one.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& pieces, std::string_view separator = ", ");

/// A count of thousandths as an exact decimal: "12", "12.5" or "-0.001".
std::string from_thousandths(std::int64_t count);

/// A user's text made safe to quote in a message: one short line with no control characters.
std::string excerpt(std::string_view text);

/// Text as one CSV field. What a spreadsheet would run as a formula gains a leading apostrophe, so
/// numbers should not pass through here.
std::string csv_field(std::string_view text);

}  // namespace biotope
