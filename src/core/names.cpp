#include "core/names.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "core/text.hpp"

namespace biotope {
namespace {

constexpr std::size_t longest_name = 60;

std::size_t find_name(std::string_view name, const Words& names) {
  const std::string wanted = lower_case(trimmed(name));
  const auto is_it = [&](const std::string& other) {
    return other.size() == wanted.size() && lower_case(other) == wanted;
  };
  return static_cast<std::size_t>(std::ranges::find_if(names, is_it) - names.begin());
}

std::optional<double> number_in(std::string_view text) {
  double number = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  return fault == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

/// A name, with the number that stands before or after it.
std::pair<std::string, double> item_of(std::string item) {
  std::ranges::replace_if(
      item, [](char sign) { return sign == '=' || sign == ':'; }, ' ');
  const std::string_view whole = trimmed(item);
  if (const std::size_t gap = whole.find(' '); gap != std::string_view::npos) {
    if (const auto first = number_in(whole.substr(0, gap)))
      return {std::string(trimmed(whole.substr(gap))), *first};
    const std::size_t last_gap = whole.rfind(' ');
    if (const auto last = number_in(whole.substr(last_gap + 1)))
      return {std::string(trimmed(whole.substr(0, last_gap))), *last};
  }
  return {std::string(whole), 1};
}

}  // namespace

std::string new_name(const Settings& entry, const Words& taken) {
  std::string name(trimmed(entry.text("name")));
  if (name.empty() || name.size() > longest_name)
    throw InputError(entry.origin("name"),
                     fmt::format("'name' must have from 1 to {} bytes.", longest_name));
  if (find_name(name, taken) < taken.size())
    throw InputError(entry.origin("name"), fmt::format("the name '{}' is taken.", excerpt(name)));
  return name;
}

std::size_t place_named(std::string_view name, const Words& names, std::string_view what,
                        const Origin& origin) {
  const std::size_t place = find_name(name, names);
  if (place < names.size()) return place;
  const Words first(names.begin(), names.begin() + std::min<std::ptrdiff_t>(24, std::ssize(names)));
  throw InputError(origin, fmt::format("there is no {} '{}'.{} This scenario has: {}. If it has a "
                                       "base, a list in it replaces the whole of the base's.",
                                       what, excerpt(name), suggestion(name, names),
                                       names.empty() ? "none" : joined(first)));
}

std::vector<double> tally_of(const Settings& entry, std::string_view key, const Words& names,
                             std::string_view what, double most) {
  std::vector<double> tally(names.size());
  std::string text = entry.text(key);
  std::ranges::replace_if(
      text, [](char sign) { return sign == ';' || sign == '\n'; }, ',');
  for (const std::string_view item : split(text, ',')) {
    if (trimmed(item).empty()) continue;
    const bool is_a_name = find_name(item, names) < names.size();
    const auto [name, number] =
        is_a_name ? std::pair(std::string(item), 1.0) : item_of(std::string(item));
    double& total = tally[place_named(name, names, what, entry.origin(key))];
    total += number;
    if (!(number >= 0 && total <= most))
      throw InputError(entry.origin(key), fmt::format("the number of '{}' must be from 0 to {}.",
                                                      excerpt(name), most));
  }
  return tally;
}

Colour colour_of(const Settings& entry) {
  const std::string_view text = trimmed(entry.text("colour"));
  const char* end = text.data() + text.size();
  std::uint32_t rgb = 0;
  if (text.size() != 7 || text[0] != '#' ||
      std::from_chars(text.data() + 1, end, rgb, 16).ptr != end)
    throw InputError(entry.origin("colour"),
                     fmt::format("'colour' must be like \"#40a0ff\", not '{}'.", excerpt(text)));
  return Colour::hex(rgb);
}

}  // namespace biotope
