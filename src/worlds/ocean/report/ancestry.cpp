#include "ocean/report/ancestry.hpp"

#include <algorithm>
#include <array>

#include "ocean/dna/language.hpp"

namespace biotope::ocean {
namespace {

Diet own_diet(const GenomeTotals& totals) {
  const i64 flesh = totals.scavenged + totals.hunted;
  if (totals.grazed + flesh == 0) return Diet::unknown;
  if (totals.grazed >= flesh) return Diet::bubbles;
  return totals.hunted >= totals.scavenged ? Diet::prey : Diet::corpses;
}

const std::string& family_name(const Sea& sea, const GenomeEntry& entry) {
  return sea.family_names.at(static_cast<i32>(entry.family));
}

Taxon taxon_of(const Sea& sea, u32 handle, Diet diet) {
  const GenomeEntry& entry = sea.genomes.entries()[handle];
  const GenomeTotals& totals = sea.genomes.totals(handle);
  return {
      sea.genome_id(handle),   sea.island.genome_id(entry.parent),
      entry.origin_step,       totals.living > 0 ? std::nullopt : std::optional(totals.last_death),
      family_name(sea, entry), diet_name(diet),
      totals.living,           totals.cells_ever};
}

}  // namespace

std::vector<Diet> diets_of(const GenomePool& genomes) {
  std::vector<Diet> diets(genomes.entries().size());
  for (const u32 handle : genomes.handles()) {
    diets[handle] = own_diet(genomes.totals(handle));
    if (diets[handle] == Diet::unknown && genomes.parent(handle) != NO_HANDLE)
      diets[handle] = diets[genomes.parent(handle)];
  }
  return diets;
}

Diet diet_of(const GenomePool& genomes, u32 handle) {
  for (; handle != NO_HANDLE; handle = genomes.parent(handle)) {
    if (const Diet diet = own_diet(genomes.totals(handle)); diet != Diet::unknown) return diet;
  }
  return Diet::unknown;
}

const char* diet_name(Diet diet) {
  constexpr std::array<const char*, diet_count> names = {"", "bubbles", "corpses", "prey"};
  return names.at(static_cast<std::size_t>(diet));
}

FamilyTree ancestry_of(const Sea& sea) {
  const std::vector<Diet> diets = diets_of(sea.genomes);
  FamilyTree tree;
  tree.reserve(sea.genomes.handles().size());
  for (const u32 handle : sea.genomes.handles())
    tree.push_back(taxon_of(sea, handle, diets[handle]));
  if (sea.island.place.count > 1) std::ranges::sort(tree, {}, &Taxon::id);
  return tree;
}

FamilyTree outline_of_ancestry(const Sea& sea, std::span<const u64> watched) {
  // An island's pool is not in order of the ids that all islands share.
  if (sea.island.place.count > 1) return outline_of(ancestry_of(sea), watched);
  const GenomePool& genomes = sea.genomes;
  std::vector<u32> places(genomes.entries().size());
  std::vector<TreeNode> nodes;
  nodes.reserve(genomes.handles().size());
  for (const u32 handle : genomes.handles()) {
    places[handle] = static_cast<u32>(nodes.size());
    const u32 parent = genomes.parent(handle);
    nodes.push_back({genomes.entries()[handle].id, parent == NO_HANDLE ? no_parent : places[parent],
                     genomes.totals(handle).living});
  }
  return outline_of(nodes, watched, [&](std::size_t place) {
    const u32 handle = genomes.handles()[place];
    return taxon_of(sea, handle, diet_of(genomes, handle));
  });
}

std::string genome_text_of(const Sea& sea, u64 id) {
  const u32 handle = sea.genomes.find(sea.island.own_genome_id(id));
  if (handle == NO_HANDLE) return "";
  const std::span<const Instruction> code = sea.genomes.code(handle);
  return print_genome({family_name(sea, sea.genomes.entries()[handle]), {code.begin(), code.end()}},
                      sea.catalogue);
}

}  // namespace biotope::ocean
