#include "core/lineage.hpp"

#include <algorithm>

namespace biotope {

std::size_t place_in(const FamilyTree& tree, std::uint64_t id) {
  const auto found = std::ranges::lower_bound(tree, id, {}, &Taxon::id);
  if (found == tree.end() || found->id != id) return no_parent;
  return static_cast<std::size_t>(found - tree.begin());
}

std::vector<std::size_t> parents_in(const FamilyTree& tree) {
  std::vector<std::size_t> parents;
  parents.reserve(tree.size());
  for (const Taxon& taxon : tree) parents.push_back(place_in(tree, taxon.parent));
  return parents;
}

std::vector<std::int64_t> clade_sizes(const FamilyTree& tree) {
  const std::vector<std::size_t> parents = parents_in(tree);
  std::vector<std::int64_t> sizes(tree.size());
  for (std::size_t place = tree.size(); place-- > 0;) {
    sizes[place] += tree[place].living;
    if (parents[place] != no_parent) sizes[parents[place]] += sizes[place];
  }
  return sizes;
}

FamilyTree living_ancestry(const FamilyTree& tree) {
  const std::vector<std::int64_t> sizes = clade_sizes(tree);
  FamilyTree kept;
  for (std::size_t place = 0; place < tree.size(); ++place) {
    if (sizes[place] > 0) kept.push_back(tree[place]);
  }
  return kept;
}

}  // namespace biotope
