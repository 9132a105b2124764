#pragma once

#include <map>
#include <memory>
#include <set>

#include "core/lineage.hpp"
#include "core/state.hpp"
#include "garden/genome/genome.hpp"

namespace biotope::garden {

/// A genome as the world holds it.
struct Strain {
  std::uint64_t id = 0;
  Genome genome;
  std::string text;
  std::size_t species = 0;  ///< Its place in `GenePool::species`.
};

/// The strains in use, and their family tree. A strain stays in place until it is pruned.
class GenePool {
 public:
  /// The parent itself if the genome is the same. A founder has none, and joins a founder that is
  /// the same and has carriers.
  const Strain* add(Genome genome, const Strain* parent, std::uint64_t step);
  void count_birth(const Strain* strain);
  void count_death(const Strain* strain, std::uint64_t step);
  /// Forgets all but these strains and their ancestors.
  void prune(const std::set<std::uint64_t>& in_use);

  /// Null if it is not known.
  [[nodiscard]] const Strain* find(std::uint64_t id) const;
  [[nodiscard]] FamilyTree tree() const;
  /// The name of each that there has ever been, in order of release.
  [[nodiscard]] const Words& species() const { return species_; }

  /// Only the strains in use enter the hash.
  void save(const std::set<std::uint64_t>& in_use, StateWriter& writer) const;
  void load(const StateReader& reader);

 private:
  struct Entry {
    Strain strain;
    Taxon taxon;
  };
  Entry& insert(std::uint64_t id, Genome genome);

  std::map<std::uint64_t, Entry> entries_;
  Words species_;
  std::uint64_t next_id_ = 1;
};

}  // namespace biotope::garden
