#pragma once

#include "core/chronicle/chronicler.hpp"
#include "core/world/world.hpp"

namespace biotope {

/// A species that lives now, or one that the chronicle saw die out.
struct ListedSpecies {
  SpeciesSummary summary;  ///< As it was last seen.
  std::optional<std::uint64_t> extinct_step{};
  std::uint64_t age = 0;  ///< In steps, up to now or to its end.

  /// As in "steering, body", or "died out by step 1,500, mostly of hunger".
  [[nodiscard]] std::string remark() const;
};

/// The commonest of the living, then those that died out most lately: at most so many of each.
std::vector<ListedSpecies> list_species(const World& world,
                                        const std::map<std::string, SpeciesHistory>& histories,
                                        std::size_t most);

}  // namespace biotope
