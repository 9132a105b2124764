#include "core/scenario/named_entries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <set>

#include "core/text/normalisation.hpp"
#include "core/text/strings.hpp"

namespace biotope {
namespace {

constexpr std::size_t longest_name = 60;

/// The same but for the case of A to Z. Stored scenarios may hold two names that differ in no more
/// than the case of another letter, and each must go on meaning its own thing.
std::size_t find_namesake(std::string_view name, const Words& names) {
  const auto small = [](char it) { return it >= 'A' && it <= 'Z' ? it - 'A' + 'a' : it; };
  const auto is_it = [&](const std::string& other) {
    return std::ranges::equal(other, name, {}, small, small);
  };
  return static_cast<std::size_t>(std::ranges::find_if(names, is_it) - names.begin());
}

std::size_t find_name(std::string_view name, const Words& names) {
  const std::size_t namesake = find_namesake(trimmed(name), names);
  if (namesake < names.size()) return namesake;
  const auto common = [](std::string_view it) {
    return folded(plain_text(without_outer_spaces(it)));
  };
  return static_cast<std::size_t>(std::ranges::find(names, common(name), common) - names.begin());
}

std::string no_such_name(std::string_view name, const Words& names, std::string_view what) {
  const Words first(names.begin(), names.begin() + std::min<std::ptrdiff_t>(24, std::ssize(names)));
  return fmt::format("there is no {} '{}'.{} This scenario has: {}.", what, excerpt(name),
                     suggestion(name, names), names.empty() ? "none" : joined(first));
}

struct TallyItem {
  std::string name;
  double number = 1;
  std::string_view text{};  ///< All of it, as it was written.
};

/// A name, with the number that stands before or after it.
TallyItem item_of(std::string_view text, const Words& names) {
  if (find_name(text, names) < names.size()) return {std::string(text)};
  constexpr std::string_view gaps = " =:";
  const std::string plain = plain_text(without_outer_spaces(text));
  const std::string_view whole = plain;
  const std::size_t first_gap = whole.find_first_of(gaps);
  if (first_gap == std::string_view::npos) return {plain};
  const std::size_t last_gap = whole.find_last_of(gaps);
  const std::optional<double> before = parse_number<double>(whole.substr(0, first_gap));
  const std::optional<double> after = parse_number<double>(whole.substr(last_gap + 1));
  const std::string_view head = whole.substr(0, last_gap);
  if (!before && !after) return {plain};
  // The name may itself begin with a number, or have a gap's sign at one end.
  const bool is_after = after && (!before || find_name(head, names) < names.size());
  std::string_view name = is_after ? head : whole.substr(first_gap + 1);
  if (find_name(name, names) == names.size()) {
    name.remove_prefix(std::min(name.find_first_not_of(gaps), name.size()));
    name = name.substr(0, name.find_last_not_of(gaps) + 1);
  }
  return {std::string(name), is_after ? after.value_or(1) : before.value_or(1)};
}

/// Takes the first item off a list. A name may have commas of its own, so the item ends at the
/// first one that follows a known name.
TallyItem take_item(std::string_view& list, const Words& names) {
  constexpr std::string_view ends = ",;\n";
  const auto end_after = [&](std::size_t at) {
    return std::min(list.find_first_of(ends, at), list.size());
  };
  const std::size_t first_end = end_after(0);
  std::size_t end = first_end;
  while (find_name(item_of(list.substr(0, end), names).name, names) == names.size()) {
    if (end == list.size() || end > first_end + longest_name) {
      end = first_end;
      break;
    }
    end = end_after(end + 1);
  }
  TallyItem item = item_of(list.substr(0, end), names);
  item.text = list.substr(0, end);
  list.remove_prefix(std::min(end + 1, list.size()));
  return item;
}

}  // namespace

std::string new_name(const Settings& entry, const Words& taken) {
  std::string name(trimmed(entry.text("name")));
  if (name.empty() || name.size() > longest_name)
    throw InputError(entry.origin("name"),
                     fmt::format("'name' must have from 1 to {} bytes.", longest_name));
  if (find_namesake(name, taken) < taken.size())
    throw InputError(entry.origin("name"), fmt::format("the name '{}' is taken.", excerpt(name)));
  return name;
}

std::size_t place_named(std::string_view name, const Words& names, std::string_view what,
                        const Origin& origin) {
  const std::size_t place = find_name(name, names);
  if (place < names.size()) return place;
  throw InputError(origin, no_such_name(name, names, what) +
                               " If it has a base, a list in it replaces the whole of the base's.");
}

std::vector<int> places_named(const Settings& entry, std::string_view key, const Words& names,
                              std::string_view what) {
  std::set<int> places;
  for (std::string_view list = entry.text(key); !list.empty();) {
    const std::string_view name = trimmed(take_item(list, names).text);
    if (name.empty()) continue;
    const std::size_t place = find_name(name, names);
    if (place == names.size()) throw InputError(entry.origin(key), no_such_name(name, names, what));
    places.insert(static_cast<int>(place));
  }
  return {places.begin(), places.end()};
}

std::vector<double> tally_of(const Settings& entry, std::string_view key, const Words& names,
                             std::string_view what, double most) {
  std::vector<double> tally(names.size());
  for (std::string_view list = entry.text(key); !list.empty();) {
    const auto [name, number, text] = take_item(list, names);
    if (name.empty()) continue;
    double& total = tally[place_named(name, names, what, entry.origin(key))];
    total += number;
    if (!(number >= 0 && total <= most))
      throw InputError(entry.origin(key), fmt::format("the number of '{}' must be from 0 to {}.",
                                                      excerpt(name), most));
  }
  return tally;
}

Colour colour_of(const Settings& entry) {
  const std::string_view text = without_outer_spaces(entry.text("colour"));
  const char* end = text.data() + text.size();
  std::uint32_t rgb = 0;
  if (text.size() != 7 || text[0] != '#' ||
      std::from_chars(text.data() + 1, end, rgb, 16).ptr != end)
    throw InputError(entry.origin("colour"),
                     fmt::format("'colour' must be like \"#40a0ff\", not '{}'.", excerpt(text)));
  return Colour::hex(rgb);
}

}  // namespace biotope
