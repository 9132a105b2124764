#include <cmath>

#include "core/state/saved_columns.hpp"
#include "floor/state/floor_search.hpp"

namespace biotope::floors {
namespace {

void record_columns(auto& store, auto& state) {
  SavedColumns columns(store, "record.", one_row(state), Role::record);
  columns.whole("newcomers", &FloorSearch::newcomers);
  columns.whole("duds", &FloorSearch::zeros);
  columns.real("dud_share", &FloorSearch::zero_share);
  columns.whole("sample_id", &FloorSearch::sample_id);
}

void history_columns(auto& store, auto& history) {
  SavedColumns columns(store, "history.", history, Role::record);
  columns.whole("generation", &HistoryRow::generation);
  columns.whole("trials", &HistoryRow::trials);
  columns.real("believed", &HistoryRow::best_score);
  columns.within(&HistoryRow::fresh).real("fresh", &Estimate::mean);
  columns.within(&HistoryRow::fresh).real("error", &Estimate::error);
}

Genes load_genes(const StateReader& reader, const char* column, std::size_t count) {
  Genes genes = reader.get<float>(column, count);
  if (std::ranges::all_of(genes, [](float gene) { return std::abs(gene) <= largest_gene; }))
    return genes;
  throw InputError(fmt::format("column '{}' holds a gene that is out of bounds", column));
}

}  // namespace

void FloorSearch::save(StateWriter& writer) const {
  writer.put("studio.counts", std::vector{seed, step, next_id});
  save_outline(outline, writer);
  optimiser.save("search.", writer);
  Genes all;
  for (const search::Candidate& it : optimiser.candidates())
    std::ranges::copy(individuals.at(it.id), std::back_inserter(all));
  writer.put("individuals.genes", all);

  record_columns(writer, *this);
  writer.put("record.sample", sample, Role::record);
  history_columns(writer, history);
}

void FloorSearch::load(const StateReader& reader) {
  const auto counts = reader.get<std::uint64_t>("studio.counts", 3);
  seed = reader.find("seed") ? reader.get_one<std::uint64_t>("seed") : counts[0];
  step = counts[1];
  next_id = counts[2];
  optimiser.load("search.", reader);
  const std::vector<search::Candidate> candidates = optimiser.candidates();
  const std::size_t size = map().size();
  const Genes all = load_genes(reader, "individuals.genes", candidates.size() * size);
  for (const float* genes = all.data(); const search::Candidate& it : candidates) {
    const std::uint64_t id = it.id;
    if (id == 0 || id >= next_id || !individuals.try_emplace(id, genes, genes + size).second)
      throw InputError(fmt::format("individual {} cannot exist", id));
    genes += size;
  }

  record_columns(reader, *this);
  sample = load_genes(reader, "record.sample", size);
  history.resize(rows_of(reader, "history.trials"));
  history_columns(reader, history);
}

}  // namespace biotope::floors
