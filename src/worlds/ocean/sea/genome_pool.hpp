#pragma once

#include <span>
#include <vector>

#include "ocean/rules/cell.h"

namespace biotope::ocean {

/// Every genome once, however many cells carry it. A handle stays the same until it is swept.
class GenomePool {
 public:
  /// `entry` gives the id and the ancestry; its place in the pool is filled in here.
  u32 add(GenomeEntry entry, std::span<const Instruction> instructions);
  /// Forgets the genomes whose handles are not marked.
  void sweep(const std::vector<bool>& carried);

  /// Whether more has been added since the last sweep than it kept, and then `slack` instructions.
  [[nodiscard]] bool is_bloated(std::size_t slack) const {
    return code_.size() > 2 * kept_ + slack;
  }
  [[nodiscard]] const std::vector<GenomeEntry>& entries() const { return entries_; }
  [[nodiscard]] const Instruction* all_code() const { return code_.data(); }
  [[nodiscard]] std::span<const Instruction> code(u32 handle) const {
    return std::span(code_).subspan(entries_[handle].start, entries_[handle].length);
  }

 private:
  std::vector<GenomeEntry> entries_;
  std::vector<Instruction> code_;
  std::vector<u32> free_;
  std::size_t kept_ = 0;
};

}  // namespace biotope::ocean
