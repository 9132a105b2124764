#include "core/text/encoding.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "core/error.hpp"
#include "core/text/strings.hpp"

namespace biotope {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

/// Null unless the bytes are UTF-16. Without a mark, the zeros of ASCII tell.
const char* utf16_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < bytes.size(); ++i) zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
  const std::size_t high = zeros[0] > zeros[1] ? 0 : 1;
  if (zeros[high] * 8 <= bytes.size() || zeros[high] <= 4 * zeros[1 - high]) return nullptr;
  return high == 0 ? "UTF-16BE" : "UTF-16LE";
}

/// Text that is copied from a chat or a README often brings its ``` lines along. They are emptied,
/// so that the other lines keep their numbers.
std::string without_code_fence(std::string text) {
  const std::string_view inside = trimmed(text);
  const std::size_t first_end = inside.find('\n');
  if (!inside.starts_with("```") || !inside.ends_with("```") || first_end == std::string::npos)
    return text;
  const auto start = static_cast<std::size_t>(inside.data() - text.data());
  text.resize(start + inside.find_last_not_of('`') + 1);
  return text.erase(start, first_end);
}

std::string with_plain_line_ends(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] != '\r') {
      plain += text[at];
      continue;
    }
    plain += '\n';
    // CR CR LF is what converting a Windows file to Windows once more leaves.
    if (text.substr(at).starts_with("\r\r\n")) ++at;
    if (text.substr(at).starts_with("\r\n")) ++at;
  }
  return plain;
}

}  // namespace

std::string decode_text(std::string_view bytes, const std::string& origin) {
  const auto refuse_zeros = [&](std::string_view text) {
    if (text.find('\0') == std::string_view::npos) return text;
    throw InputError({origin}, "is not a text file; save it as plain text (UTF-8 or UTF-16)");
  };
  const char* utf16 = utf16_encoding(bytes);
  const std::string decoded = utf16 != nullptr
                                  ? to_utf8(bytes.substr(0, bytes.size() / 2 * 2), utf16)
                                  : as_utf8(refuse_zeros(bytes));
  std::string_view text = decoded;
  while (text.starts_with(utf8_mark)) text.remove_prefix(utf8_mark.size());
  while (text.ends_with('\x1A')) text.remove_suffix(1);  // The end-of-file mark of DOS.
  return without_code_fence(with_plain_line_ends(refuse_zeros(text)));
}

std::string as_utf8(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string(bytes);
  std::string text;
  while (!bytes.empty()) {
    const int length = std::countl_one(static_cast<std::uint8_t>(bytes.front()));
    const std::string_view character = bytes.substr(0, std::max(length, 1));
    const bool is_sound = is_utf8(character);
    text += is_sound ? std::string(character) : to_utf8(bytes.substr(0, 1), "windows-1252");
    bytes.remove_prefix(is_sound ? character.size() : 1);
  }
  return text;
}

}  // namespace biotope
