#include <algorithm>
#include <ostream>

#include "lab/exports/exports.hpp"

namespace biotope {

FamilyTree family_tree(const World& world, const RunLog* log) {
  const FamilyTree known = world.genealogy().ancestry();
  FamilyTree tree = living_ancestry(known);
  if (log == nullptr) return tree;
  FamilyTree gone;
  for (const Taxon& recorded : log->lineages().recorded(world.step_count())) {
    if (place_in(tree, recorded.id) != no_parent) continue;
    // The log of a run that goes on may not yet hold the latest deaths.
    const std::size_t place = place_in(known, recorded.id);
    gone.push_back(place == no_parent ? recorded : known[place]);
  }
  tree.insert(tree.end(), gone.begin(), gone.end());
  std::ranges::sort(tree, {}, &Taxon::id);
  return tree;
}

void write_phylogeny(const FamilyTree& tree, std::ostream& out) {
  const auto ancestors = [](const Taxon& it) {
    return it.parent == 0 ? "[none]" : fmt::format("[{}]", it.parent);
  };
  const auto destruction = [](const Taxon& it) {
    return it.extinct_step ? std::to_string(*it.extinct_step) : "none";
  };
  write_csv(
      {data_column("id", tree, &Taxon::id), data_column("ancestor_list", tree, ancestors),
       data_column("origin_time", tree, &Taxon::origin_step),
       data_column("destruction_time", tree, destruction),
       data_column("species", tree, &Taxon::species), data_column("diet", tree, &Taxon::diet),
       data_column("living", tree, &Taxon::living), data_column("carriers", tree, &Taxon::ever)},
      out);
}

void write_newick(const FamilyTree& tree, std::ostream& out) {
  // The place after the last genome is the root that joins the founders.
  const std::size_t root = tree.size();
  std::vector<std::size_t> parents = parents_in(tree);
  std::ranges::replace(parents, no_parent, root);
  std::vector<std::vector<std::size_t>> children(tree.size() + 1);
  for (std::size_t place = 0; place < tree.size(); ++place)
    children[parents[place]].push_back(place);

  // A trunk may be too long to recurse along.
  struct Visit {
    std::size_t place;
    std::size_t children_written;
  };
  std::vector<Visit> path = {{children[root].size() == 1 ? children[root].front() : root, 0}};
  while (!path.empty()) {
    const std::size_t place = path.back().place;
    const std::size_t written = path.back().children_written++;
    if (written < children[place].size()) {
      out << (written == 0 ? '(' : ',');
      path.push_back({children[place][written], 0});
      continue;
    }
    path.pop_back();
    if (written > 0) out << ')';
    if (place == root) {
      out << "root";
    } else {
      const std::uint64_t start = parents[place] == root ? 0 : tree[parents[place]].origin_step;
      out << fmt::format("g{}:{}", tree[place].id, tree[place].origin_step - start);
    }
  }
  out << ";\n";
}

}  // namespace biotope
