#pragma once

#include <span>
#include <vector>

#include "ocean/rules/cell.h"

namespace biotope::ocean {

/// What the carriers of one genome have done. It is history, and decides nothing.
struct Career {
  i64 living = 0;
  i64 ever = 0;
  u64 last_death = 0;
  // Energy eaten, in thousandths.
  i64 grazed = 0;
  i64 scavenged = 0;
  i64 hunted = 0;  ///< From the corpses of cells that its own species killed.
};

/// Every genome once, however many cells carry it, and the ancestors of those that are carried. A
/// handle stays the same until its genome is pruned.
class GenomePool {
 public:
  /// `entry` gives the id and the ancestry; its place in the pool is filled in here. Ids must rise.
  u32 add(GenomeEntry entry, std::span<const Instruction> instructions, u32 parent = NO_HANDLE);
  /// Forgets the genomes that are neither carried nor ancestors of one that is.
  void prune();

  void note_birth(u32 handle) {
    ++careers_[handle].living;
    ++careers_[handle].ever;
  }
  void note_death(u32 handle, u64 step) {
    --careers_[handle].living;
    careers_[handle].last_death = step;
  }

  /// By handle, with an id of 0 where the handle is free.
  [[nodiscard]] const std::vector<GenomeEntry>& entries() const { return entries_; }
  /// The handles in use, in order of id, and so with parents first.
  [[nodiscard]] const std::vector<u32>& handles() const { return handles_; }
  [[nodiscard]] u32 parent(u32 handle) const { return parents_[handle]; }
  [[nodiscard]] Career& career(u32 handle) { return careers_[handle]; }
  [[nodiscard]] const Career& career(u32 handle) const { return careers_[handle]; }
  [[nodiscard]] const Instruction* all_code() const { return code_.data(); }
  [[nodiscard]] std::span<const Instruction> code(u32 handle) const {
    return std::span(code_).subspan(entries_[handle].start, entries_[handle].length);
  }

 private:
  void close_gaps();

  std::vector<GenomeEntry> entries_;
  std::vector<u32> parents_;
  std::vector<Career> careers_;
  std::vector<Instruction> code_;
  std::vector<u32> handles_;
  std::vector<u32> free_;
};

}  // namespace biotope::ocean
