#include "core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <optional>
#include <system_error>

#include "core/error.hpp"

namespace biotope {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr char32_t replacement = 0xFFFD;

char32_t byte_at(std::string_view bytes, std::size_t at) {
  return static_cast<unsigned char>(bytes[at]);
}

bool is_continuation(char32_t byte) { return (byte & 0xC0) == 0x80; }
bool is_surrogate(char32_t code) { return code >= 0xD800 && code < 0xE000; }

void append_utf8(std::string& text, char32_t code) {
  constexpr std::array<char32_t, 4> leads = {0, 0xC0, 0xE0, 0xF0};
  const int more = (code >= 0x80 ? 1 : 0) + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  text += static_cast<char>(leads[more] | code >> (6 * more));
  for (int left = more - 1; left >= 0; --left) {
    text += static_cast<char>(0x80 | (code >> (6 * left) & 0x3F));
  }
}

/// The length of the well-formed UTF-8 sequence that starts `bytes`, or 0.
std::size_t sequence_length(std::string_view bytes) {
  constexpr std::array<char32_t, 4> least = {0, 0x80, 0x800, 0x10000};
  const char32_t lead = byte_at(bytes, 0);
  if (lead < 0x80) return 1;
  const std::size_t more = 1 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  if (lead < 0xC0 || lead >= 0xF8 || more >= bytes.size()) return 0;
  char32_t code = lead & (0x3FU >> more);
  for (std::size_t i = 1; i <= more; ++i) {
    if (!is_continuation(byte_at(bytes, i))) return 0;
    code = code << 6 | (byte_at(bytes, i) & 0x3F);
  }
  return code < least[more] || code > 0x10FFFF || is_surrogate(code) ? 0 : more + 1;
}

/// In UTF-16, which byte of each pair is the high one. Without a mark, the zeros of ASCII tell.
std::optional<std::size_t> utf16_high_byte(std::string_view bytes) {
  if (bytes.starts_with("\xFE\xFF")) return 0;
  if (bytes.starts_with("\xFF\xFE")) return 1;
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < bytes.size(); ++i) zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
  const std::size_t high = zeros[0] > zeros[1] ? 0 : 1;
  if (zeros[high] * 8 > bytes.size() && zeros[high] > 4 * zeros[1 - high]) return high;
  return std::nullopt;
}

std::string from_utf16(std::string_view bytes, std::size_t high) {
  const auto unit = [&](std::size_t at) -> char32_t {
    return at + 1 < bytes.size() ? byte_at(bytes, at + high) << 8 | byte_at(bytes, at + 1 - high)
                                 : replacement;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if ((code & 0xFC00) == 0xD800 && (unit(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
    }
    append_utf8(text, is_surrogate(code) ? replacement : code);
  }
  return text;
}

char32_t from_windows_1252(char32_t byte) {
  constexpr std::array<char32_t, 32> unlike_latin_1 = {
      0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
      0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
      0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
  return byte >= 0x80 && byte < 0xA0 ? unlike_latin_1[byte - 0x80] : byte;
}

/// Keeps what is UTF-8 and reads each other byte as Windows-1252, so mixed files work too.
std::string from_bytes(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::size_t length = sequence_length(bytes);
    if (length == 0) append_utf8(text, from_windows_1252(byte_at(bytes, 0)));
    text += bytes.substr(0, length);
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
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

std::string read_file(const std::string& path, std::size_t limit) {
  const auto unreadable = [&] {
    return InputError({path}, "cannot be read: " + std::generic_category().message(errno));
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                             &std::fclose);
  if (!file) throw unreadable();
  std::string bytes;
  std::array<char, 16384> block{};
  while (std::feof(file.get()) == 0) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
    if (std::ferror(file.get()) != 0) throw unreadable();
    if (bytes.size() + count > limit) {
      throw InputError({path}, fmt::format("is larger than the limit of {} bytes", limit));
    }
    bytes.append(block.data(), count);
  }
  return bytes;
}

std::string decode_text(std::string_view bytes, const std::string& origin) {
  const std::optional<std::size_t> high = utf16_high_byte(bytes);
  const std::string decoded = high ? from_utf16(bytes, *high) : from_bytes(bytes);
  std::string_view text = decoded;
  while (text.starts_with(utf8_mark)) text.remove_prefix(utf8_mark.size());
  while (text.ends_with('\x1A')) text.remove_suffix(1);  // The end-of-file mark of DOS.
  if (text.find('\0') != std::string_view::npos) {
    throw InputError({origin}, "is not a text file; save it as plain text (UTF-8 or UTF-16)");
  }
  return with_plain_line_ends(text);
}

std::string read_text_file(const std::string& path, std::size_t limit) {
  return decode_text(read_file(path, limit), path);
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const std::size_t length = sequence_length(bytes);
    if (length == 0) return false;
    bytes.remove_prefix(length);
  }
  return true;
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lowered;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (;;) {
    const std::size_t end = text.find(separator);
    pieces.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return pieces;
    text.remove_prefix(end + 1);
  }
}

std::string joined(const std::vector<std::string>& pieces, std::string_view separator) {
  std::string text;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    if (i > 0) text += separator;
    text += pieces[i];
  }
  return text;
}

std::string from_thousandths(std::int64_t count) {
  const auto bits = static_cast<std::uint64_t>(count);
  const std::uint64_t size = count < 0 ? 0 - bits : bits;
  std::string text = fmt::format("{}{}.{:03}", count < 0 ? "-" : "", size / 1000, size % 1000);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

std::string excerpt(std::string_view text) {
  std::size_t end = std::min<std::size_t>(text.size(), 100);
  while (end > 0 && end < text.size() && is_continuation(byte_at(text, end))) --end;
  std::string shown = from_bytes(text.substr(0, end));
  std::replace_if(
      shown.begin(), shown.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7F; },
      ' ');
  return end < text.size() ? shown + "..." : shown;
}

std::string csv_field(std::string_view text) {
  const std::string_view start = trimmed(text).substr(0, 1);
  const bool is_formula = start.find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0;
  if (!is_formula && text.find_first_of(",;\"\t\r\n") == std::string_view::npos) {
    return std::string(text);
  }
  std::string field = is_formula ? "\"'" : "\"";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

}  // namespace biotope
