#include "garden/genome/gene_pool.hpp"

#include "core/state/saved_texts.hpp"

namespace biotope::garden {
namespace {

constexpr std::uint64_t not_extinct = UINT64_MAX;

}  // namespace

GenePool::PoolEntry& GenePool::insert(std::uint64_t id, GardenGenome genome) {
  PoolEntry& entry = entries_[id];
  entry.taxon.id = id;
  entry.taxon.species = genome.species;
  entry.taxon.diet = diet_of(genome);
  const std::size_t species = place_of(genome.species, species_);
  if (species == species_.size()) species_.push_back(genome.species);
  entry.strain = {id, std::move(genome), {}, species};
  entry.strain.text = print_genome(entry.strain.genome);
  return entry;
}

const GardenStrain* GenePool::add(GardenGenome genome, const GardenStrain* parent,
                                  std::uint64_t step) {
  if (parent != nullptr && parent->genome == genome) return parent;
  for (const auto& [id, entry] : entries_) {
    if (parent != nullptr) break;
    if (entry.taxon.parent == 0 && entry.taxon.living > 0 && entry.strain.genome == genome)
      return &entry.strain;
  }
  PoolEntry& entry = insert(next_id_++, std::move(genome));
  entry.taxon.parent = parent == nullptr ? 0 : parent->id;
  entry.taxon.origin_step = step;
  return &entry.strain;
}

void GenePool::count_birth(const GardenStrain* strain) {
  Taxon& taxon = entries_.at(strain->id).taxon;
  ++taxon.living;
  ++taxon.ever;
  taxon.extinct_step.reset();
}

void GenePool::count_death(const GardenStrain* strain, std::uint64_t step) {
  Taxon& taxon = entries_.at(strain->id).taxon;
  if (--taxon.living == 0) taxon.extinct_step = step;
}

void GenePool::prune(const std::set<std::uint64_t>& in_use) {
  std::set<std::uint64_t> kept = in_use;
  for (auto entry = entries_.rbegin(); entry != entries_.rend(); ++entry) {
    if (kept.contains(entry->first)) kept.insert(entry->second.taxon.parent);
  }
  std::erase_if(entries_, [&](const auto& entry) { return !kept.contains(entry.first); });
}

const GardenStrain* GenePool::find(std::uint64_t id) const {
  const auto found = entries_.find(id);
  return found == entries_.end() ? nullptr : &found->second.strain;
}

FamilyTree GenePool::tree() const {
  FamilyTree tree;
  tree.reserve(entries_.size());
  for (const auto& [id, entry] : entries_) tree.push_back(entry.taxon);
  return tree;
}

void GenePool::save(const std::set<std::uint64_t>& in_use, StateWriter& writer) const {
  Words texts;
  Words used;
  std::vector<std::uint64_t> ids, parents, origins, ends, evers;
  std::vector<std::int64_t> living;
  for (const auto& [id, entry] : entries_) {
    texts.push_back(entry.strain.text);
    if (in_use.contains(id)) used.push_back(entry.strain.text);
    living.push_back(entry.taxon.living);
    ids.push_back(id);
    parents.push_back(entry.taxon.parent);
    origins.push_back(entry.taxon.origin_step);
    ends.push_back(entry.taxon.extinct_step.value_or(not_extinct));
    evers.push_back(static_cast<std::uint64_t>(entry.taxon.ever));
  }
  writer.put_one("genomes.next_id", next_id_);
  writer.put("genomes.in_use", packed(used));
  writer.put("genomes.text", packed(texts), Role::record);
  writer.put("genomes.species", packed(species_), Role::record);
  writer.put("genomes.id", ids, Role::record);
  writer.put("genomes.parent", parents, Role::record);
  writer.put("genomes.origin_step", origins, Role::record);
  writer.put("genomes.extinct_step", ends, Role::record);
  writer.put("genomes.ever", evers, Role::record);
  writer.put("genomes.living", living, Role::record);
}

void GenePool::load(const StateReader& reader) {
  next_id_ = reader.get_one<std::uint64_t>("genomes.next_id");
  const auto ids = reader.get<std::uint64_t>("genomes.id");
  const auto column = [&](std::string_view name) {
    return reader.get<std::uint64_t>(name, ids.size());
  };
  const auto parents = column("genomes.parent");
  const auto origins = column("genomes.origin_step");
  const auto ends = column("genomes.extinct_step");
  const auto evers = column("genomes.ever");
  const auto living = reader.get<std::int64_t>("genomes.living", ids.size());
  const Words texts = unpacked(reader, "genomes.text", ids.size());
  species_ = unpacked(reader, "genomes.species");
  for (std::size_t row = 0; row < ids.size(); ++row) {
    const bool is_in_order = ids[row] > (row == 0 ? 0 : ids[row - 1]) && ids[row] < next_id_;
    if (!is_in_order || (parents[row] != 0 && !entries_.contains(parents[row])) || living[row] < 0)
      throw InputError("the genomes make no family tree");
    Taxon& taxon = insert(ids[row], parse_genome({"a saved genome", texts[row]})).taxon;
    taxon.parent = parents[row];
    taxon.origin_step = origins[row];
    if (ends[row] != not_extinct) taxon.extinct_step = ends[row];
    taxon.ever = static_cast<std::int64_t>(evers[row]);
    taxon.living = living[row];
  }
}

}  // namespace biotope::garden
