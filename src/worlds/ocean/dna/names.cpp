#include "ocean/dna/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/text.hpp"

namespace biotope::ocean {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 21> kLookalikes = {{
    {"\t", " "},      {"\r", " "},     {"\f", " "},     {"\u00A0", " "}, {"\u2002", " "},
    {"\u2003", " "},  {"\u2007", " "}, {"\u2009", " "}, {"\u202F", " "}, {"\u3000", " "},
    {"\u200B", " "},  {"\u2060", " "}, {"\uFEFF", " "}, {"\u2010", "-"}, {"\u2011", "-"},
    {"\u2012", "-"},  {"\u2013", "-"}, {"\u2014", "-"}, {"\u2212", "-"}, {"\u00D7", "*"},
    {"\u2026", ".."},
}};

constexpr bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

/// For the characters that take two bytes.
unsigned small_letter(unsigned code) {
  const auto among = [code](unsigned first, unsigned last) {
    return code >= first && code <= last;
  };
  if ((among(0xC0, 0xDE) && code != 0xD7) || among(0x391, 0x3AB) || among(0x410, 0x42F)) {
    return code + 0x20;
  }
  if (among(0x400, 0x40F)) return code + 0x50;
  if (among(0x100, 0x12F) || among(0x14A, 0x177)) return code | 1U;
  if (among(0x139, 0x148) || among(0x179, 0x17E)) return code + (code & 1U);
  return code;
}

}  // namespace

std::string plain_text(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    std::pair<std::string_view, std::string_view> swap = {text.substr(0, 1), text.substr(0, 1)};
    if (static_cast<signed char>(text.front()) < ' ') {
      for (const auto& lookalike : kLookalikes) {
        if (text.starts_with(lookalike.first)) swap = lookalike;
      }
    }
    plain += swap.second;
    text.remove_prefix(swap.first.size());
  }
  return plain;
}

std::string folded(std::string_view text) {
  std::string small(text);
  for (std::size_t i = 0; i < small.size(); ++i) {
    const unsigned lead = static_cast<unsigned char>(small[i]);
    if (lead >= 'A' && lead <= 'Z') {
      small[i] = static_cast<char>(lead - 'A' + 'a');
    } else if ((lead & 0xE0U) == 0xC0U && i + 1 < small.size() && is_continuation(small[i + 1])) {
      const unsigned trail = static_cast<unsigned char>(small[i + 1]);
      const unsigned code = small_letter((lead & 0x1FU) << 6U | (trail & 0x3FU));
      small[i] = static_cast<char>(0xC0U | code >> 6U);
      small[++i] = static_cast<char>(0x80U | (code & 0x3FU));
    }
  }
  return small;
}

std::string_view shortened(std::string_view text, std::size_t bytes) {
  while (bytes > 0 && bytes < text.size() && is_continuation(text[bytes])) --bytes;
  return text.substr(0, bytes);
}

std::string cited(std::string_view text) { return fmt::format("'{}'", excerpt(text)); }

std::string alternatives(const std::vector<std::string>& words) {
  std::string list;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i > 0) list += i + 1 < words.size() ? ", " : " or ";
    list += words[i];
  }
  return list;
}

std::string organelle_name(std::string_view written, const Origin& origin) {
  std::string name = folded(plain_text(written));
  if (name.empty() || name.size() > kLongestName || !std::ranges::all_of(name, is_name_part)) {
    throw InputError(origin, fmt::format("an organelle's name is 1 to {} letters, digits, '-' and "
                                         "'_'; found {}",
                                         kLongestName, cited(written)));
  }
  if (name == "check" || name == "neuron-out" || name == "muscle") {
    throw InputError(origin, fmt::format("an organelle cannot have the name '{}', which belongs to "
                                         "a connection's modifier",
                                         name));
  }
  return name;
}

}  // namespace biotope::ocean
