#include "ocean/sea/genome_pool.hpp"

#include <algorithm>
#include <utility>

namespace biotope::ocean {

u32 GenomePool::add(GenomeEntry entry, std::span<const Instruction> instructions, u32 parent) {
  entry.start = static_cast<u32>(code_.size());
  entry.length = static_cast<u32>(instructions.size());
  code_.insert(code_.end(), instructions.begin(), instructions.end());
  if (free_.empty()) {
    free_.push_back(static_cast<u32>(entries_.size()));
    entries_.emplace_back();
    parents_.emplace_back();
    totals_.emplace_back();
  }
  const u32 handle = free_.back();
  free_.pop_back();
  entries_[handle] = entry;
  parents_[handle] = parent;
  start_genome_totals(&totals_[handle], entry.origin_step);
  handles_.push_back(handle);
  return handle;
}

void GenomePool::make_room(std::size_t genomes, std::size_t instructions) {
  const auto grow = [](auto& values, std::size_t more) {
    if (values.size() + more > values.capacity()) values.reserve(2 * values.size() + more);
  };
  grow(entries_, genomes);
  grow(totals_, genomes);
  grow(code_, instructions);
}

u32 GenomePool::find(u64 id) const {
  const auto found =
      std::ranges::lower_bound(handles_, id, {}, [&](u32 handle) { return entries_[handle].id; });
  return found == handles_.end() || entries_[*found].id != id ? NO_HANDLE : *found;
}

u32 GenomePool::coming_handle(std::size_t earlier) const {
  return earlier < free_.size() ? free_[free_.size() - 1 - earlier]
                                : static_cast<u32>(entries_.size() + earlier - free_.size());
}

void GenomePool::prune(const std::set<u64>& kept) {
  std::vector<bool> has_descendants(entries_.size());
  std::size_t instructions = 0;
  for (std::size_t place = handles_.size(); place-- > 0;) {
    const u32 handle = handles_[place];
    if (totals_[handle].living == 0 && !has_descendants[handle] &&
        !kept.contains(entries_[handle].id)) {
      add_deaths(handle, pruned_deaths);
      entries_[handle] = {};
      free_.push_back(handle);
      continue;
    }
    if (parents_[handle] != NO_HANDLE) has_descendants[parents_[handle]] = true;
    instructions += entries_[handle].length;
  }
  std::erase_if(handles_, [&](u32 handle) { return entries_[handle].id == 0; });
  if (code_.size() > 2 * instructions) close_gaps();
}

void GenomePool::add_deaths(u32 handle, DeathsBySpecies& deaths) const {
  const GenomeTotals& own = totals_[handle];
#define OR_COUNT(type, name, ...) | own.name
  if (own.species == 0 || (0 DEATH_FIELDS(OR_COUNT)) == 0) return;
#undef OR_COUNT
  const GenomeEntry& entry = entries_[handle];
  SpeciesDeaths& sum = deaths[own.species];
  sum.species = own.species;
  sum.family = entry.family;
  if (sum.genome == 0 || entry.id < sum.genome) sum.genome = entry.id;
#define ADD_COUNT(type, name, ...) sum.name += own.name;
  DEATH_FIELDS(ADD_COUNT)
#undef ADD_COUNT
}

DeathsBySpecies GenomePool::recent_deaths() const {
  DeathsBySpecies deaths = pruned_deaths;
  for (const u32 handle : handles_) add_deaths(handle, deaths);
  return deaths;
}

void GenomePool::fade() {
  constexpr i64 few_meals = i64{2000} * MILLI;
#define HALVE_COUNT(type, name, ...) record.name /= 2;
  const auto halve_deaths = [](auto& record) { DEATH_FIELDS(HALVE_COUNT) };
#undef HALVE_COUNT
  for (auto& [species, deaths] : pruned_deaths) halve_deaths(deaths);
  std::erase_if(pruned_deaths,
                [](const auto& one) { return std::ranges::max(one.second.counts()) == 0; });
  for (const u32 handle : handles_) {
    GenomeTotals& own = totals_[handle];
    halve_deaths(own);
    if (own.living == 0 || own.grazed + own.scavenged + own.hunted < few_meals) continue;
    for (i64* energy : {&own.grazed, &own.scavenged, &own.hunted}) *energy /= 2;
  }
}

void GenomePool::close_gaps() {
  std::vector<Instruction> kept;
  for (const u32 handle : handles_) {
    const std::span<const Instruction> instructions = code(handle);
    entries_[handle].start = static_cast<u32>(kept.size());
    kept.insert(kept.end(), instructions.begin(), instructions.end());
  }
  code_ = std::move(kept);
}

}  // namespace biotope::ocean
