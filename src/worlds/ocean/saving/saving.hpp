#pragma once

#include <memory>
#include <vector>

#include "core/state/reader_and_writer.hpp"
#include "ocean/saving/saved_columns.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Writes everything in order of id, with no trace of rows, handles or caches.
void save_sea(const Sea& sea, StateWriter& writer);

/// Checks every size, index and range, so that no file can make the engine misbehave.
std::unique_ptr<Sea> load_sea(const Settings& settings, const StateReader& reader,
                              IslandPlace place = {});

// The parts that migrants need too.
SavedBody saved_body(const Bodies& bodies, u32 row);
void restore_body(Bodies& bodies, u32 row, const SavedBody& saved);
SavedLink saved_link(const Link& link, u64 owner, u64 other);
void save_families(const std::map<i32, std::string>& names, StateWriter& writer);
std::map<i32, std::string> load_families(const StateReader& reader);
/// What saved fields are read into.
Cell unlinked_cell();
void tie_as_saved(Sea& sea, const SavedLink& saved, u32 owner_row, u32 other_row);

/// Genomes as they are saved.
struct SavedGenomes {
  std::vector<GenomeEntry> entries;
  std::vector<GenomeTotals> genome_totals;
  std::vector<Instruction> code;

  void add(const GenomePool& genomes, u32 handle);
  void write(StateWriter& writer) const;
  void read(const StateReader& reader);
  /// In a list that was read.
  [[nodiscard]] std::span<const Instruction> code_of(std::size_t place) const {
    return std::span(code).subspan(entries[place].start, entries[place].length);
  }
};

/// Returns, by handle, each carried genome's place among those saved.
std::vector<u32> save_genomes(const GenomePool& genomes, StateWriter& writer);

/// Returns the handle of each of those places. Counting their carriers is left to the caller.
std::vector<u32> load_genomes(Sea& sea, const StateReader& reader);

// regions.cpp
void save_regions(const SeaRegions& regions, StateWriter& writer);
void load_regions(Sea& sea, const StateReader& reader);

}  // namespace biotope::ocean
