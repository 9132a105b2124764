#include "core/columns.hpp"
#include "floor/studio.hpp"

namespace biotope::floors {
namespace {

void record_fields(auto& columns, auto& studio) {
  columns.start_row();
  columns.whole("newcomers", studio.newcomers);
  columns.whole("duds", studio.duds);
  columns.real("dud_share", studio.dud_share);
  columns.whole("sample_id", studio.sample_id);
}

void milestone_fields(auto& columns, auto& it) {
  columns.start_row();
  columns.whole("generation", it.generation);
  columns.whole("trials", it.trials);
  columns.real("believed", it.believed);
  columns.real("fresh", it.fresh.mean);
  columns.real("error", it.fresh.error);
}

Genes load_genes(const StateReader& reader, const char* column, std::size_t count) {
  Genes genes = reader.get<float>(column, count);
  if (std::ranges::all_of(genes, [](float gene) { return std::abs(gene) <= largest_gene; }))
    return genes;
  throw InputError(fmt::format("column '{}' holds a gene that is out of bounds", column));
}

}  // namespace

void Studio::save(StateWriter& writer) const {
  writer.put("studio.counts", std::vector{seed, step, next_id});
  save_outline(outline, writer);
  campaign.save("search.", writer);
  Genes all;
  for (const search::Tribe& tribe : campaign.tribes) {
    for (const search::Candidate& it : tribe.members)
      std::ranges::copy(individuals.at(it.id), std::back_inserter(all));
  }
  writer.put("individuals.genes", all);

  ColumnWriter record("record.", Role::record);
  record_fields(record, *this);
  record.write(writer);
  writer.put("record.sample", sample, Role::record);
  ColumnWriter milestones("history.", Role::record);
  for (const Milestone& it : history) milestone_fields(milestones, it);
  milestones.write(writer);
}

void Studio::load(const StateReader& reader) {
  const auto counts = reader.get<std::uint64_t>("studio.counts", 3);
  seed = reader.find("seed") ? reader.get_one<std::uint64_t>("seed") : counts[0];
  step = counts[1];
  next_id = counts[2];
  campaign.load("search.", reader);
  std::vector<std::uint64_t> ids;
  for (const search::Tribe& tribe : campaign.tribes) {
    for (const search::Candidate& it : tribe.members) ids.push_back(it.id);
  }
  const std::size_t size = map().size();
  const Genes all = load_genes(reader, "individuals.genes", ids.size() * size);
  for (const float* genes = all.data(); const std::uint64_t id : ids) {
    if (id == 0 || id >= next_id || !individuals.try_emplace(id, genes, genes + size).second)
      throw InputError(fmt::format("individual {} cannot exist", id));
    genes += size;
  }

  ColumnReader record(reader, "record.", 1);
  record_fields(record, *this);
  sample = load_genes(reader, "record.sample", size);
  history.resize(rows_of(reader, "history.trials"));
  ColumnReader milestones(reader, "history.", history.size());
  for (Milestone& it : history) milestone_fields(milestones, it);
}

}  // namespace biotope::floors
