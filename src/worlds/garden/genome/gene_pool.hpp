#pragma once

#include <map>
#include <memory>
#include <set>

#include "core/state/reader_and_writer.hpp"
#include "core/world/genealogy.hpp"
#include "garden/genome/genome.hpp"

namespace biotope::garden {

/// A genome as the world holds it.
struct GardenStrain {
  std::uint64_t id = 0;
  GardenGenome genome;
  std::string text;
  std::size_t species = 0;  ///< Its place in `GenePool::species`.
};

/// The strains in use, and their family tree. A strain stays in place until it is pruned.
class GenePool {
 public:
  /// The parent itself if the genome is the same. A founder has none, and joins a founder that is
  /// the same and has carriers.
  const GardenStrain* add(GardenGenome genome, const GardenStrain* parent, std::uint64_t step);
  void count_birth(const GardenStrain* strain);
  void count_death(const GardenStrain* strain, std::uint64_t step);
  /// Forgets all but these strains and their ancestors.
  void prune(const std::set<std::uint64_t>& in_use);

  /// Null if it is not known.
  [[nodiscard]] const GardenStrain* find(std::uint64_t id) const;
  [[nodiscard]] FamilyTree tree() const;
  /// The name of each that there has ever been, in order of release.
  [[nodiscard]] const Words& species() const { return species_; }

  /// Only the strains in use enter the hash.
  void save(const std::set<std::uint64_t>& in_use, StateWriter& writer) const;
  void load(const StateReader& reader);

 private:
  struct PoolEntry {
    GardenStrain strain;
    Taxon taxon;
  };
  PoolEntry& insert(std::uint64_t id, GardenGenome genome);

  std::map<std::uint64_t, PoolEntry> entries_;
  Words species_;
  std::uint64_t next_id_ = 1;
};

}  // namespace biotope::garden
