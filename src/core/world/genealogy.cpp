#include "core/world/genealogy.hpp"

#include <algorithm>
#include <tuple>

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

FamilyTree outline_of(const FamilyTree& tree, std::span<const std::uint64_t> watched) {
  std::vector<TreeNode> nodes;
  nodes.reserve(tree.size());
  for (const Taxon& taxon : tree)
    nodes.push_back({taxon.id, place_in(tree, taxon.parent), taxon.living});
  return outline_of(nodes, watched, [&](std::size_t place) { return tree[place]; });
}

FamilyTree outline_of(std::span<const TreeNode> tree, std::span<const std::uint64_t> watched,
                      const std::function<Taxon(std::size_t place)>& taxon_at) {
  std::int64_t all_living = 0;
  for (const TreeNode& node : tree) all_living += node.living;
  std::vector<std::int64_t> clades(tree.size());
  std::vector<std::int64_t> left_out(tree.size());
  std::vector<bool> has_kept_child(tree.size());
  FamilyTree outline;
  for (std::size_t place = tree.size(); place-- > 0;) {
    const std::size_t parent = tree[place].parent;
    while (!watched.empty() && watched.back() > tree[place].id)
      watched = watched.first(watched.size() - 1);
    clades[place] += tree[place].living;
    if (parent != no_parent) clades[parent] += clades[place];
    if (parent == no_parent || has_kept_child[place] ||
        is_common_clade(clades[place], all_living) ||
        (!watched.empty() && watched.back() == tree[place].id)) {
      outline.emplace_back(taxon_at(place)).living += left_out[place];
      if (parent != no_parent) has_kept_child[parent] = true;
    } else {
      left_out[parent] += clades[place];
    }
  }
  std::ranges::reverse(outline);
  return outline;
}

FamilyTree merged(std::vector<Taxon> genomes) {
  // The first of each id gives the diet, so no tie may leave that open.
  std::ranges::sort(genomes, [](const Taxon& a, const Taxon& b) {
    return std::tie(a.id, b.ever, b.diet) < std::tie(b.id, a.ever, a.diet);
  });
  FamilyTree tree;
  for (Taxon& taxon : genomes) {
    if (tree.empty() || tree.back().id != taxon.id) {
      tree.push_back(std::move(taxon));
      continue;
    }
    Taxon& known = tree.back();
    known.living += taxon.living;
    known.ever += taxon.ever;
    known.extinct_step = known.extinct_step && taxon.extinct_step
                             ? std::max(known.extinct_step, taxon.extinct_step)
                             : std::nullopt;
  }
  return tree;
}

}  // namespace biotope
