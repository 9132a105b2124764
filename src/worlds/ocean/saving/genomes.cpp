// Genomes that nobody carries any more are history, so they go into columns that are not hashed.
#include <map>
#include <set>

#include "ocean/saving/saved_columns.hpp"
#include "ocean/saving/saving.hpp"

namespace biotope::ocean {
namespace {

std::string extinct_column(std::string_view name) { return fmt::format("extinct.{}", name); }

class ExtinctWriter final : public StateWriter {
 public:
  explicit ExtinctWriter(StateWriter& writer) : writer_(writer) {}
  void put_bytes(std::string_view name, ColumnType type, std::span<const std::byte> bytes,
                 Role /*role*/) override {
    writer_.put_bytes(extinct_column(name), type, bytes, Role::record);
  }

 private:
  StateWriter& writer_;
};

class ExtinctReader final : public StateReader {
 public:
  explicit ExtinctReader(const StateReader& reader) : reader_(reader) {}
  [[nodiscard]] std::optional<Column> find(std::string_view name) const override {
    return reader_.find(extinct_column(name));
  }

 private:
  const StateReader& reader_;
};

std::vector<SpeciesDeaths> values_of(const DeathsBySpecies& deaths) {
  const auto values = std::views::values(deaths);
  return {values.begin(), values.end()};
}

void load_deaths(Sea& sea, const StateReader& reader) {
  auto rows = rows_for<SpeciesDeaths, u32>(reader, with_default("deaths.species"));
  species_death_columns(reader, rows);
  for (const SpeciesDeaths& deaths : rows) {
    require(sea.family_names.contains(static_cast<i32>(deaths.family)), "deaths.family");
    sea.genomes.pruned_deaths[deaths.species] = deaths;
  }
}

}  // namespace

void SavedGenomes::add(const GenomePool& genomes, u32 handle) {
  entries.push_back(genomes.entries()[handle]);
  genome_totals.push_back(genomes.totals(handle));
  const std::span<const Instruction> instructions = genomes.code(handle);
  code.insert(code.end(), instructions.begin(), instructions.end());
}

void SavedGenomes::write(StateWriter& writer) const {
  genome_columns(writer, entries);
  genome_totals_columns(writer, genome_totals);
  instruction_columns(writer, code);
}

void SavedGenomes::read(const StateReader& reader) {
  entries = rows_for<GenomeEntry>(reader, "genome.id");
  genome_totals.resize(entries.size());
  genome_columns(reader, entries);
  genome_totals_columns(reader, genome_totals);
  std::size_t total = 0;
  for (GenomeEntry& entry : entries) {
    entry.start = static_cast<u32>(total);
    total += entry.length;
  }
  code = rows_for<Instruction, u8>(reader, "code.opcode");
  require(total < NO_HANDLE && total == code.size(), "genome.length");
  instruction_columns(reader, code);
}

std::vector<u32> save_genomes(const GenomePool& genomes, StateWriter& writer) {
  SavedGenomes carried;
  SavedGenomes extinct;
  std::vector<u32> places(genomes.entries().size());
  for (const u32 handle : genomes.handles()) {
    SavedGenomes& list = genomes.totals(handle).living > 0 ? carried : extinct;
    places[handle] = static_cast<u32>(list.entries.size());
    list.add(genomes, handle);
  }
  carried.write(writer);
  ExtinctWriter history(writer);
  extinct.write(history);
  species_death_columns(writer, values_of(genomes.pruned_deaths));
  return places;
}

std::vector<u32> load_genomes(Sea& sea, const StateReader& reader) {
  SavedGenomes carried;
  SavedGenomes extinct;
  carried.read(reader);
  extinct.read(ExtinctReader(reader));
  struct ListedGenome {
    const SavedGenomes* list;
    std::size_t place;
    u32 handle;
  };
  std::map<u64, ListedGenome> by_id;
  for (const SavedGenomes* list : {&carried, &extinct}) {
    for (std::size_t place = 0; place < list->entries.size(); ++place) {
      const u64 id = list->entries[place].id;
      require(id < sea.next_id && by_id.insert({id, {list, place, NO_HANDLE}}).second, "genome.id");
    }
  }
  std::set<u64> shared_ids;
  std::vector<u32> handles(carried.entries.size());
  for (auto& [id, saved] : by_id) {
    const GenomeEntry& entry = saved.list->entries[saved.place];
    require(sea.family_names.contains(static_cast<i32>(entry.family)), "genome.family");
    require(entry.parent == 0 || (entry.parent < id && by_id.contains(entry.parent)),
            "genome.parent");
    require(sea.island.genome_id(entry.parent) < sea.island.genome_id(id) &&
                shared_ids.insert(sea.island.genome_id(id)).second,
            "abroad.genome.shared");
    saved.handle = sea.genomes.add(entry, saved.list->code_of(saved.place),
                                   entry.parent == 0 ? NO_HANDLE : by_id.at(entry.parent).handle);
    sea.genomes.totals(saved.handle) = saved.list->genome_totals[saved.place];
    if (saved.list == &carried) handles[saved.place] = saved.handle;
  }
  load_deaths(sea, reader);
  return handles;
}

}  // namespace biotope::ocean
