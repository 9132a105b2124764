#include "lab/watching/species_list.hpp"

#include <algorithm>

#include "core/text/strings.hpp"

namespace biotope {

std::string ListedSpecies::remark() const {
  if (extinct_step) {
    return fmt::format("died out by step {}{}", grouped(*extinct_step),
                       summary.usual_death.empty() ? "" : ", mostly " + summary.usual_death);
  }
  std::vector<std::string> habits;
  for (const TraitCount& trait : summary.traits) {
    if (trait.members > 0 && 10 * trait.members >= summary.living) habits.push_back(trait.kind);
  }
  return joined(habits);
}

std::vector<ListedSpecies> list_species(const World& world,
                                        const std::map<std::string, SpeciesHistory>& histories,
                                        std::size_t most) {
  const std::uint64_t now = world.step_count();
  const auto age_of = [&](const SpeciesSummary& species, std::uint64_t until) {
    const auto known = histories.find(species.name);
    const std::uint64_t origin =
        species.origin_step.value_or(known != histories.end() ? known->second.first_seen : until);
    return until - std::min(origin, until);
  };
  std::vector<ListedSpecies> list;
  std::set<std::string> living;
  for (const SpeciesSummary& species : world.inspector().species()) {
    living.insert(species.name);
    if (list.size() < most) list.push_back({species, {}, age_of(species, now)});
  }
  std::vector<ListedSpecies> gone;
  for (const auto& [name, history] : histories) {
    // One that has died since the last census stays too, although the cause is not yet known.
    if (living.contains(name) || history.first_seen > now ||
        (history.last_seen > now && history.peak > 0))
      continue;
    const std::uint64_t end = std::min(history.extinct_step.value_or(now), now);
    SpeciesSummary& species =
        gone.emplace_back(ListedSpecies{history.last, end, age_of(history.last, end)}).summary;
    species.living = 0;
    species.member.genome = history.typical_genome;
    if (!history.extinct_step) species.usual_death.clear();
  }
  std::ranges::stable_sort(gone, std::greater(), &ListedSpecies::extinct_step);
  list.insert(list.end(), gone.begin(),
              gone.begin() + static_cast<std::ptrdiff_t>(std::min(gone.size(), most)));
  return list;
}

}  // namespace biotope
