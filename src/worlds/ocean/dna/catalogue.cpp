#include "ocean/dna/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <variant>

#include "ocean/dna/names.hpp"
#include "ocean/dna/organelle_keys.hpp"

namespace biotope::ocean {
namespace {

constexpr std::string_view kTypes = "catalogue.type";
constexpr std::string_view kNames = "catalogue.names";

std::string column_name(const OrganelleKey& key) { return "catalogue." + key.parameter.key; }

template <class T>
void save_column(StateWriter& writer, std::string_view name, const std::vector<Organelle>& entries,
                 T Organelle::*member) {
  std::vector<T> values;
  values.reserve(entries.size());
  for (const Organelle& entry : entries) values.push_back(entry.*member);
  writer.put(name, values);
}

template <class T>
void load_column(const StateReader& reader, std::string_view name, std::vector<Organelle>& entries,
                 T Organelle::*member) {
  const std::vector<T> values = reader.get<T>(name, entries.size());
  for (std::size_t i = 0; i < entries.size(); ++i) entries[i].*member = values[i];
}

/// Each name is followed by a newline.
std::vector<std::string> load_names(const StateReader& reader) {
  std::vector<std::string> names;
  std::string name;
  for (const char letter : reader.get<char>(kNames)) {
    if (letter != '\n') {
      name += letter;
      continue;
    }
    if (names.size() == LARGEST_CATALOGUE) throw InputError("the catalogue has too many entries");
    organelle_name(name, {std::string(kNames)});
    names.push_back(name);
    name.clear();
  }
  if (!name.empty()) throw InputError(fmt::format("column '{}' is cut short", kNames));
  return names;
}

}  // namespace

std::optional<std::size_t> Catalogue::find(std::string_view name) const {
  auto found = std::ranges::find(names_, name);
  if (found == names_.end()) found = std::ranges::find(names_, folded(name), folded);
  if (found == names_.end()) return std::nullopt;
  return static_cast<std::size_t>(found - names_.begin());
}

std::size_t Catalogue::define(const std::string& name, const Organelle& organelle,
                              const Origin& origin) {
  if (const auto entry = find(name)) {
    entries_[*entry] = organelle;
    return *entry;
  }
  if (entries_.size() == LARGEST_CATALOGUE) {
    throw InputError(origin, fmt::format("there is no room for the organelle '{}': a world's "
                                         "catalogue holds at most {}",
                                         name, +LARGEST_CATALOGUE));
  }
  entries_.push_back(organelle);
  names_.push_back(name);
  return entries_.size() - 1;
}

std::size_t Catalogue::adopt(const std::string& name, const Organelle& organelle,
                             const Origin& origin) {
  std::string candidate = name;
  for (int number = 2;; ++number) {
    const auto entry = find(candidate);
    if (!entry) return define(candidate, organelle, origin);
    if (same_organelle(entries_[*entry], organelle)) return *entry;
    const std::string suffix = fmt::format("-{}", number);
    candidate = std::string(shortened(name, kLongestName - suffix.size())) + suffix;
  }
}

void Catalogue::save(StateWriter& writer) const {
  save_column(writer, kTypes, entries_, &Organelle::type);
  for (const OrganelleKey& key : organelle_keys()) {
    if (!key.is_stored_for(entries_)) continue;
    std::visit([&](auto member) { save_column(writer, column_name(key), entries_, member); },
               key.member);
  }
  std::vector<char> letters;
  for (const std::string& name : names_) {
    letters.insert(letters.end(), name.begin(), name.end());
    letters.push_back('\n');
  }
  writer.put(kNames, letters, Role::record);
}

Catalogue Catalogue::load(const StateReader& reader) {
  const std::vector<std::string> names = load_names(reader);
  std::vector<Organelle> entries(names.size());
  load_column(reader, kTypes, entries, &Organelle::type);
  for (const OrganelleKey& key : organelle_keys()) {
    if (key.may_be_absent && !reader.find(column_name(key))) {
      for (Organelle& entry : entries) key.set_default(entry);
      continue;
    }
    std::visit([&](auto member) { load_column(reader, column_name(key), entries, member); },
               key.member);
  }
  Catalogue catalogue;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    try {
      check_organelle(entries[i]);
      if (std::ranges::count(names, names[i]) > 1) throw InputError("its name is used twice");
    } catch (const InputError& fault) {
      throw InputError(fmt::format("catalogue entry '{}': {}", names[i], fault.what()));
    }
  }
  // As they were stored, even if two of the names would be taken for one in a genome.
  catalogue.names_ = names;
  catalogue.entries_ = std::move(entries);
  return catalogue;
}

}  // namespace biotope::ocean
