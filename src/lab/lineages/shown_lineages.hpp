#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "store/log/run_log.hpp"

namespace biotope {

/// A genome, together with those of its descendants that were too rare to be shown apart.
struct ShownLineage {
  Taxon taxon;
  std::size_t parent = no_parent;  ///< The nearest lineage among its ancestors.
  std::vector<std::size_t> children{};
  std::size_t mutations = 0;  ///< From its founder.
  bool is_numbered = true;    ///< All are but the first founder of each name.
  Colour colour{};
  std::vector<double> shares{};  ///< Of the living at each census, without those of `children`.
  std::int64_t living = 0;       ///< Likewise, at the last.
  /// The one that most of it has belonged to, as far as the censuses tell.
  std::optional<SpeciesSummary> species{};
  bool begins_a_species = false;  ///< One that has evolved.

  /// "grazer", or "grazer #812".
  [[nodiscard]] std::string name() const;
};

/// A family tree of any size, cut down to what a person can read.
struct ShownLineages {
  std::vector<std::uint64_t> steps;  ///< Of each census. The last is the world's own.
  std::vector<ShownLineage> shown;   ///< Parents first.
  std::vector<std::size_t> founders;
  std::vector<std::size_t> leaders;  ///< The commonest genomes that are alive, commonest first.
  std::int64_t living = 0;
};

/// Without a log there is only the last census.
ShownLineages select_lineages(const World& world, const RunLog* log);

// family_colours.cpp
/// Gives each lineage a shade of its species' or its founder's hue, and numbers founders that
/// share a name. Those share a hue too, as in the world's pictures, unless theirs is the only name.
void paint_families(ShownLineages& lineages);

}  // namespace biotope
