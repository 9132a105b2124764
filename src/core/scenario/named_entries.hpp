// Entries that a scenario refers to by name.
#pragma once

#include <algorithm>

#include "core/parameters/parameters.hpp"
#include "core/scene/colour.hpp"

namespace biotope {

using Words = std::vector<std::string>;

template <class Items>
Words names_of(const Items& items) {
  Words names;
  names.reserve(items.size());
  for (const auto& item : items) names.push_back(item.name);
  return names;
}

/// The size of `words` if it is not there.
inline std::size_t place_of(std::string_view word, const Words& words) {
  return static_cast<std::size_t>(std::ranges::find(words, word) - words.begin());
}

/// The value of a key that is a choice among `words`, which are in the order of the enumeration.
template <class Enum>
Enum choice_of(const Settings& entry, std::string_view key, const Words& words) {
  return static_cast<Enum>(place_of(entry.text(key), words));
}

/// The entry's `name`. Throws `InputError` if it is empty, too long or among `taken`.
std::string new_name(const Settings& entry, const Words& taken);
/// In any letter case. `what` is as in "biome". Throws `InputError` if there is none.
std::size_t place_named(std::string_view name, const Words& names, std::string_view what,
                        const Origin& origin);

/// Reads "Hall, Bedroom 2" as places among `names`, each once and in rising order. Throws
/// `InputError`.
std::vector<int> places_named(const Settings& entry, std::string_view key, const Words& names,
                              std::string_view what);

/// Reads "2 chloroplast, flagellum" or "light = 9000, co2 = 4000" as a number for each of `names`.
/// A bare name counts 1. Throws `InputError`.
std::vector<double> tally_of(const Settings& entry, std::string_view key, const Words& names,
                             std::string_view what, double most);

/// The entry's `colour`, as in "#40a0ff". Throws `InputError`.
Colour colour_of(const Settings& entry);

}  // namespace biotope
