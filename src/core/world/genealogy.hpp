#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace biotope {

/// A world forgets its dead ends in the step after each multiple of this, so whoever looks at
/// those multiples sees every genome die out.
inline constexpr std::uint64_t steps_between_prunings = 100;

/// One genome in a family tree.
struct Taxon {
  std::uint64_t id = 0;
  std::uint64_t parent = 0;  ///< 0 for a founder, and otherwise less than `id`.
  std::uint64_t origin_step = 0;
  std::optional<std::uint64_t> extinct_step;  ///< When its last carrier died.
  std::string species;                        ///< Its founder's.
  std::string diet;                           ///< Empty if unknown.
  std::int64_t living = 0;                    ///< Its carriers now.
  std::int64_t ever = 0;                      ///< And in all.
  bool operator==(const Taxon&) const = default;
};

/// In order of id, and with every parent present.
using FamilyTree = std::vector<Taxon>;

inline constexpr std::size_t no_parent = SIZE_MAX;

/// Where a genome stands in the tree; `no_parent` if it is not there.
std::size_t place_in(const FamilyTree& tree, std::uint64_t id);
/// For each genome, where its parent stands.
std::vector<std::size_t> parents_in(const FamilyTree& tree);
/// For each genome, the living that carry it or any descendant.
std::vector<std::int64_t> clade_sizes(const FamilyTree& tree);
/// Only the genomes that are carried, and their ancestors.
FamilyTree living_ancestry(const FamilyTree& tree);

inline bool is_common_clade(std::int64_t size, std::int64_t all_living) {
  return size > 0 && size * 100 >= all_living;
}
/// Only the founders, the common clades, the `watched` (in rising order) and their ancestors. The
/// carriers of any other genome are counted with its nearest ancestor that is left.
FamilyTree outline_of(const FamilyTree& tree, std::span<const std::uint64_t> watched);
/// What decides whether a genome is in an outline.
struct TreeNode {
  std::uint64_t id;
  std::size_t parent;  ///< As from `parents_in`.
  std::int64_t living;
};
/// The same, and it asks only for the genomes that it keeps.
FamilyTree outline_of(std::span<const TreeNode> tree, std::span<const std::uint64_t> watched,
                      const std::function<Taxon(std::size_t place)>& taxon_at);
/// One tree from the genomes of several, in which one genome has one id.
FamilyTree merged(std::vector<Taxon> genomes);

/// A genome that stands for what has evolved.
struct LeadingGenome {
  std::uint64_t id = 0;
  std::string title;  ///< As in "the commonest plant".
};

/// The genomes of a world with heredity. In any other it is empty.
class Genealogy {
 public:
  virtual ~Genealogy() = default;

  /// The genomes of the living, their ancestors, and those that died out since the last pruning.
  [[nodiscard]] virtual FamilyTree ancestry() const { return {}; }
  /// `ancestry`, or as little of it as `outline_of` leaves, where the whole is costly to gather.
  [[nodiscard]] virtual FamilyTree ancestry_in_outline(
      std::span<const std::uint64_t> /*watched*/) const {
    return ancestry();
  }
  /// Those of `ancestry` whose lines of descent are worth showing. The first is the one that is
  /// meant where none is named. Empty leaves that to the commonest.
  [[nodiscard]] virtual std::vector<LeadingGenome> leading_genomes() const { return {}; }
  /// A genome of `ancestry`, as a file that can be released in another world.
  [[nodiscard]] virtual std::string genome_text(std::uint64_t /*id*/) const { return {}; }
};

}  // namespace biotope
