#include "core/text/strings.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "core/text/encoding.hpp"

namespace biotope {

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
  return fmt::to_string(fmt::join(pieces, separator));
}

std::string from_thousandths(std::int64_t count) {
  const auto bits = static_cast<std::uint64_t>(count);
  const std::uint64_t size = count < 0 ? 0 - bits : bits;
  std::string text = fmt::format("{}{}.{:03}", count < 0 ? "-" : "", size / 1000, size % 1000);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

std::string grouped(std::uint64_t count) {
  if (count < 1000) return std::to_string(count);
  return fmt::format("{},{:03}", grouped(count / 1000), count % 1000);
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

std::string enumerated(std::vector<std::string> pieces) {
  if (pieces.size() < 2) return joined(pieces);
  const std::string last = pieces.back();
  pieces.pop_back();
  return joined(pieces) + " and " + last;
}

std::string clipped(std::string_view text, std::size_t letters) {
  std::size_t count = 0;
  std::size_t cut = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if ((text[at] & 0xC0) == 0x80) continue;
    if (++count > letters) return std::string(text.substr(0, cut)) + "…";
    cut = at;
  }
  return std::string(text);
}

std::string percent(double share) {
  if (share > 0 && share < 0.001) return "under 0.1%";
  return fmt::format("{:.{}f}%", 100 * share, share > 0 && share < 0.0995 ? 1 : 0);
}

std::string excerpt(std::string_view text) {
  std::size_t end = std::min<std::size_t>(text.size(), 100);
  while (end > 0 && end < text.size() && (text[end] & 0xC0) == 0x80) --end;
  std::string shown = as_utf8(text.substr(0, end));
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
