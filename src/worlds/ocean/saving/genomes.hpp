#pragma once

#include <vector>

#include "core/state.hpp"
#include "ocean/sea/sea.hpp"

namespace biotope::ocean {

/// Genomes as they are saved.
struct Shelf {
  std::vector<GenomeEntry> entries;
  std::vector<Career> careers;
  std::vector<Instruction> code;

  void add(const GenomePool& genomes, u32 handle);
  void write(StateWriter& writer) const;
  void read(const StateReader& reader);
  /// On a shelf that was read.
  [[nodiscard]] std::span<const Instruction> code_of(std::size_t place) const {
    return std::span(code).subspan(entries[place].start, entries[place].length);
  }
};

/// Returns, by handle, each carried genome's place among those saved.
std::vector<u32> save_genomes(const GenomePool& genomes, StateWriter& writer);

/// Returns the handle of each of those places. Counting their carriers is left to the caller.
std::vector<u32> load_genomes(Sea& sea, const StateReader& reader);

}  // namespace biotope::ocean
