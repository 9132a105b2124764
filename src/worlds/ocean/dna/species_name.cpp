#include "ocean/dna/species_name.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>

#include "ocean/dna/names.hpp"

namespace biotope::ocean {
namespace {

constexpr std::size_t kLongestSpecies = 1000;
constexpr std::array<std::string_view, 4> kBlanks = {" ", "\t", "\r", "\u00A0"};

std::string_view trimmed(std::string_view text) {
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view blank : kBlanks) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

/// The name, if it is all that there is and stands in quotes, with any quotes inside it doubled.
std::optional<std::string> unquoted(std::string_view text) {
  if (!text.starts_with('"')) return std::nullopt;
  std::string name;
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (text[i] == '"' && text.substr(++i, 1) != "\"") {
      const std::string_view after = trimmed(text.substr(i));
      return after.empty() || after.starts_with('#') ? std::optional(name) : std::nullopt;
    }
    name += text[i];
  }
  return std::nullopt;
}

/// Only a '#' after a space begins a comment here, so that "C#" is a name.
std::string_view without_comment(std::string_view text) {
  for (std::size_t at = text.find('#'); at != std::string_view::npos; at = text.find('#', at + 1)) {
    const std::string_view before = text.substr(0, at);
    const auto ends_with = [before](std::string_view blank) { return before.ends_with(blank); };
    if (before.empty() || std::ranges::any_of(kBlanks, ends_with)) return trimmed(before);
  }
  return text;
}

std::string meant_by(std::string_view written) {
  written = trimmed(written);
  std::string name = unquoted(written).value_or(std::string(without_comment(written)));
  std::ranges::replace(name, '\t', ' ');
  return name;
}

}  // namespace

std::string read_species_name(std::string_view written, const Origin& origin) {
  std::string name = meant_by(written);
  if (name.empty() || name.size() > kLongestSpecies || std::ranges::any_of(name, is_control)) {
    throw InputError(origin, fmt::format("a species' name is 1 to {} bytes of printable text; "
                                         "found {}",
                                         kLongestSpecies, cited(name)));
  }
  return name;
}

std::size_t species_comment_start(std::string_view written) {
  const std::string name = meant_by(written);
  std::size_t at = written.find('#', name.size());
  while (at != std::string_view::npos && meant_by(written.substr(0, at)) != name)
    at = written.find('#', at + 1);
  return std::min(at, written.size());
}

std::string write_species_name(std::string_view name) {
  if (meant_by(name) == name && !name.starts_with(':')) return std::string(name);
  std::string quoted = "\"";
  for (const char letter : name) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

std::string species_named_after(std::string_view path) {
  const std::string_view file = path.substr(path.find_last_of("/\\") + 1);
  std::string name(shortened(file.substr(0, file.rfind('.')), kLongestSpecies));
  std::ranges::replace_if(name, is_control, '_');
  return name.empty() ? "unnamed" : name;
}

}  // namespace biotope::ocean
