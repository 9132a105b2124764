// Genomes that nobody carries any more are history, so they go into columns that are not hashed.
#include "ocean/saving/genomes.hpp"

#include <map>
#include <set>

#include "ocean/saving/columns.hpp"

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

}  // namespace

void Shelf::add(const GenomePool& genomes, u32 handle) {
  entries.push_back(genomes.entries()[handle]);
  careers.push_back(genomes.career(handle));
  const std::span<const Instruction> instructions = genomes.code(handle);
  code.insert(code.end(), instructions.begin(), instructions.end());
}

void Shelf::write(StateWriter& writer) const {
  for_each_genome_field(columns_to(writer, entries));
  for_each_career_field(columns_to(writer, careers));
  for_each_instruction_field(columns_to(writer, code));
}

void Shelf::read(const StateReader& reader) {
  for_each_genome_field(columns_from(reader, entries));
  for_each_career_field(columns_from(reader, careers, entries.size()));
  std::size_t total = 0;
  for (GenomeEntry& entry : entries) {
    entry.start = static_cast<u32>(total);
    total += entry.length;
  }
  require(total < NO_HANDLE, "genome.length");
  for_each_instruction_field(columns_from(reader, code, total));
}

std::vector<u32> save_genomes(const GenomePool& genomes, StateWriter& writer) {
  Shelf carried;
  Shelf extinct;
  std::vector<u32> places(genomes.entries().size());
  for (const u32 handle : genomes.handles()) {
    Shelf& shelf = genomes.career(handle).living > 0 ? carried : extinct;
    places[handle] = static_cast<u32>(shelf.entries.size());
    shelf.add(genomes, handle);
  }
  carried.write(writer);
  ExtinctWriter history(writer);
  extinct.write(history);
  return places;
}

std::vector<u32> load_genomes(Sea& sea, const StateReader& reader) {
  Shelf carried;
  Shelf extinct;
  carried.read(reader);
  extinct.read(ExtinctReader(reader));
  struct Saved {
    const Shelf* shelf;
    std::size_t place;
    u32 handle;
  };
  std::map<u64, Saved> by_id;
  for (const Shelf* shelf : {&carried, &extinct}) {
    for (std::size_t place = 0; place < shelf->entries.size(); ++place) {
      const u64 id = shelf->entries[place].id;
      require(id < sea.next_id && by_id.insert({id, {shelf, place, NO_HANDLE}}).second,
              "genome.id");
    }
  }
  std::set<u64> shared_ids;
  std::vector<u32> handles(carried.entries.size());
  for (auto& [id, saved] : by_id) {
    const GenomeEntry& entry = saved.shelf->entries[saved.place];
    require(sea.family_names.contains(static_cast<i32>(entry.family)), "genome.family");
    require(entry.parent == 0 || (entry.parent < id && by_id.contains(entry.parent)),
            "genome.parent");
    require(sea.abroad.genome_id(entry.parent) < sea.abroad.genome_id(id) &&
                shared_ids.insert(sea.abroad.genome_id(id)).second,
            "abroad.genome.shared");
    saved.handle = sea.genomes.add(entry, saved.shelf->code_of(saved.place),
                                   entry.parent == 0 ? NO_HANDLE : by_id.at(entry.parent).handle);
    sea.genomes.career(saved.handle) = saved.shelf->careers[saved.place];
    if (saved.shelf == &carried) handles[saved.place] = saved.handle;
  }
  return handles;
}

}  // namespace biotope::ocean
