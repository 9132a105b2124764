#include "core/text.hpp"

#include <fmt/core.h>
#include <unicode/bytestream.h>
#include <unicode/casemap.h>
#include <unicode/unistr.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "core/error.hpp"
#include "core/memory.hpp"

namespace biotope {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
/// A file is decoded, parsed, printed and stored, and each of these takes a copy.
constexpr double copies_of_a_file = 8;
constexpr std::size_t bytes_between_memory_checks = std::size_t{16} << 20;

bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

std::string to_utf8(std::string_view bytes, const char* encoding) {
  std::string text;
  return icu::UnicodeString(bytes.data(), static_cast<std::int32_t>(bytes.size()), encoding)
      .toUTF8String(text);
}

/// Null unless the bytes are UTF-16. Without a mark, the zeros of ASCII tell.
const char* utf16_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFE\xFF") || bytes.starts_with("\xFF\xFE")) return "UTF-16";
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < bytes.size(); ++i) zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
  const std::size_t high = zeros[0] > zeros[1] ? 0 : 1;
  if (zeros[high] * 8 <= bytes.size() || zeros[high] <= 4 * zeros[1 - high]) return nullptr;
  return high == 0 ? "UTF-16BE" : "UTF-16LE";
}

/// Keeps what is UTF-8 and reads each other byte as Windows-1252, so mixed files work too.
std::string from_bytes(std::string_view bytes) {
  if (is_utf8(bytes)) return std::string(bytes);
  std::string text;
  while (!bytes.empty()) {
    const std::string_view character = bytes.substr(0, 1 + U8_COUNT_TRAIL_BYTES(bytes.front()));
    const bool is_sound = is_utf8(character);
    text += is_sound ? std::string(character) : to_utf8(bytes.substr(0, 1), "windows-1252");
    bytes.remove_prefix(is_sound ? character.size() : 1);
  }
  return text;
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

std::string read_file(const std::string& path, std::size_t limit) {
  const auto unreadable = [&] {
    return InputError({path}, "cannot be read: " + std::generic_category().message(errno));
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                             &std::fclose);
  if (!file) throw unreadable();
  const auto require_room = [&](std::size_t size) {
    if (size > limit)
      throw InputError({path}, fmt::format("is larger than the limit of {} bytes", limit));
    if (size >= bytes_between_memory_checks)
      require_memory(copies_of_a_file * static_cast<double>(size), "reading this file", {path});
  };
  std::error_code unknown;  // A pipe has no size, so it is measured as it comes.
  if (const auto size = std::filesystem::file_size(path, unknown); !unknown) require_room(size);
  std::string bytes;
  std::array<char, 16384> block{};
  while (std::feof(file.get()) == 0) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
    if (std::ferror(file.get()) != 0) throw unreadable();
    bytes.append(block.data(), count);
    if (bytes.size() > limit || bytes.size() % bytes_between_memory_checks == 0)
      require_room(bytes.size());
  }
  return bytes;
}

std::string decode_text(std::string_view bytes, const std::string& origin) {
  const auto refuse_zeros = [&](std::string_view text) {
    if (text.find('\0') == std::string_view::npos) return text;
    throw InputError({origin}, "is not a text file; save it as plain text (UTF-8 or UTF-16)");
  };
  const char* utf16 = utf16_encoding(bytes);
  const std::string decoded = utf16 != nullptr
                                  ? to_utf8(bytes.substr(0, bytes.size() / 2 * 2), utf16)
                                  : from_bytes(refuse_zeros(bytes));
  std::string_view text = decoded;
  while (text.starts_with(utf8_mark)) text.remove_prefix(utf8_mark.size());
  while (text.ends_with('\x1A')) text.remove_suffix(1);  // The end-of-file mark of DOS.
  return without_code_fence(with_plain_line_ends(refuse_zeros(text)));
}

std::string read_text_file(const std::string& path, std::size_t limit) {
  return decode_text(read_file(path, limit), path);
}

bool is_utf8(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), static_cast<std::int32_t>(bytes.size()),
                &status);
  return status != U_INVALID_CHAR_FOUND;
}

std::string lower_case(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  std::string lowered;
  icu::StringByteSink sink(&lowered);
  icu::CaseMap::utf8ToLower("", 0, text, sink, nullptr, status);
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
  while (end > 0 && end < text.size() && is_continuation(text[end])) --end;
  std::string shown = from_bytes(text.substr(0, end));
  std::replace_if(
      shown.begin(), shown.end(), [](unsigned char byte) { return byte < ' ' || byte == 0x7F; },
      ' ');
  return end < text.size() ? shown + "..." : shown;
}

std::string csv_field(std::string_view text) {
  // A formula that has apostrophes of its own gains one too, so that each field has one meaning.
  const std::string_view bare = text.substr(std::min(text.find_first_not_of('\''), text.size()));
  const std::string_view start = trimmed(bare).substr(0, 1);
  const bool is_formula = start.find_first_of("=+-@") == 0 || bare.find_first_of("\t\r") == 0;
  if (!is_formula && text.find_first_of(",;\"\t\r\n") == std::string_view::npos) {
    return std::string(text);
  }
  std::string field = is_formula ? "\"'" : "\"";
  for (const char letter : text) field.append(letter == '"' ? 2 : 1, letter);
  return field + '"';
}

}  // namespace biotope
