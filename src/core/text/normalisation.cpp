#include "core/text/normalisation.hpp"

#include <array>
#include <utility>

namespace biotope {
namespace {

using Pair = std::pair<std::string_view, std::string_view>;

constexpr auto spaces =
    std::to_array<std::string_view>({" ", "\t", "\r", "\f", "\u00A0", "\u2002", "\u2003", "\u2007",
                                     "\u2009", "\u202F", "\u3000", "\u200B", "\u2060", "\uFEFF"});

constexpr auto lookalikes = std::to_array<Pair>({{"\u2010", "-"},
                                                 {"\u2011", "-"},
                                                 {"\u2012", "-"},
                                                 {"\u2013", "-"},
                                                 {"\u2014", "-"},
                                                 {"\u2212", "-"},
                                                 {"\u00D7", "*"},
                                                 {"\u2026", ".."}});

constexpr auto quotes =
    std::to_array<Pair>({{"“", "”"}, {"‘", "’"}, {"„", "“"}, {"”", "”"}, {"«", "»"}});

bool is_printable_ascii(char byte) { return byte > ' ' && byte <= '~'; }

/// The first character in its plain form, and the bytes that it takes as it is written.
std::pair<std::string, std::size_t> plain_start(std::string_view text) {
  if (is_printable_ascii(text.front())) return {{text.front()}, 1};
  if (const std::size_t length = space_length(text); length > 0) return {" ", length};
  for (const auto& [written, plain] : lookalikes) {
    if (text.starts_with(written)) return {std::string(plain), written.size()};
  }
  for (const auto& [first, last] : {Pair{"０", "９"}, Pair{"Ａ", "Ｚ"}, Pair{"ａ", "ｚ"}}) {
    const std::string_view wide = text.substr(0, first.size());
    if (wide >= first && wide <= last) return {folded(wide), wide.size()};
  }
  return {{text.front()}, 1};
}

}  // namespace

std::string plain_text(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto [start, length] = plain_start(text);
    plain += start;
    text.remove_prefix(length);
  }
  return plain;
}

std::size_t space_length(std::string_view text) {
  for (const std::string_view space : spaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

std::string_view without_outer_spaces(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    text.remove_prefix(text.starts_with('\n') ? 1 : space_length(text));
    if (text.ends_with('\n')) text.remove_suffix(1);
    for (const std::string_view space : spaces) {
      if (text.ends_with(space)) text.remove_suffix(space.size());
    }
  }
  return text;
}

std::size_t quotation_length(std::string_view text, std::string_view& inside) {
  for (const auto& [open, close] : quotes) {
    if (!text.starts_with(open)) continue;
    for (std::size_t end = open.size(); end < text.size() && text[end] != '\n'; ++end) {
      if (!text.substr(end).starts_with(close)) continue;
      inside = text.substr(open.size(), end - open.size());
      return end + close.size();
    }
  }
  return 0;
}

}  // namespace biotope
