#include "core/chronicle/census.hpp"

#include <algorithm>
#include <map>

#include "core/chronicle/chronicler.hpp"

namespace biotope {
namespace {

/// Adds the members on another island. `whole` has the most so far, and keeps its examples.
void add_island(SpeciesSummary& whole, const SpeciesSummary& more) {
  if (more.living > 0) {
    whole.body_size +=
        (more.body_size - whole.body_size) * more.living / (whole.living + more.living);
  }
  whole.living += more.living;
  whole.recent_deaths += more.recent_deaths;
  if (whole.usual_death.empty()) whole.usual_death = more.usual_death;
  if (more.origin_step && (!whole.origin_step || more.origin_step < whole.origin_step))
    whole.origin_step = more.origin_step;
  for (const TraitCount& trait : more.traits) {
    const auto known = std::ranges::find(whole.traits, trait.kind, &TraitCount::kind);
    if (known == whole.traits.end()) {
      whole.traits.push_back(trait);
      continue;
    }
    if (trait.members > known->members) known->example = trait.example;
    known->members += trait.members;
    known->is_in_founders |= trait.is_in_founders;
  }
}

}  // namespace

const TraitTerms* ChronicleTerms::trait(std::string_view kind) const {
  const auto found = std::ranges::find(traits, kind, &TraitTerms::kind);
  return found == traits.end() ? nullptr : &*found;
}

std::vector<std::string> ChronicleTerms::kinds() const {
  std::vector<std::string> all;
  all.reserve(traits.size() + records.size());
  for (const TraitTerms& trait : traits) all.push_back(trait.kind);
  for (const RecordTerms& record : records) all.push_back(record.kind);
  if (!traits.empty())
    all.insert(all.end(), {entry_kinds::gain, entry_kinds::loss, entry_kinds::comeback});
  all.insert(all.end(), {entry_kinds::sweep, entry_kinds::extinction, entry_kinds::collapse});
  return all;
}

Census merged(std::span<const Census> islands) {
  Census whole{islands.front().step};
  std::vector<SpeciesSummary> parts;
  for (std::uint32_t number = 1; const Census& island : islands) {
    whole.living += island.living;
    for (SpeciesSummary species : island.species) {
      species.member.island = number;
      for (TraitCount& trait : species.traits) trait.example.island = number;
      parts.push_back(std::move(species));
    }
    for (RecordHolder record : island.records) {
      record.specimen.island = number;
      const auto known = std::ranges::find(whole.records, record.kind, &RecordHolder::kind);
      if (known == whole.records.end()) {
        whole.records.push_back(record);
      } else if (record.amount > known->amount) {
        *known = record;
      }
    }
    ++number;
  }
  std::ranges::stable_sort(parts, std::greater(), &SpeciesSummary::living);
  std::map<std::string, std::size_t> places;
  for (const SpeciesSummary& part : parts) {
    const auto [place, is_new] = places.emplace(part.name, whole.species.size());
    is_new ? whole.species.push_back(part) : add_island(whole.species[place->second], part);
  }
  std::ranges::stable_sort(whole.species, std::greater(), &SpeciesSummary::living);
  return whole;
}

}  // namespace biotope
