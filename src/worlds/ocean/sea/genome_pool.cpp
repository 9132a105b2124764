#include "ocean/sea/genome_pool.hpp"

#include <utility>

namespace biotope::ocean {

u32 GenomePool::add(GenomeEntry entry, std::span<const Instruction> instructions) {
  entry.start = static_cast<u32>(code_.size());
  entry.length = static_cast<u32>(instructions.size());
  code_.insert(code_.end(), instructions.begin(), instructions.end());
  if (free_.empty()) {
    free_.push_back(static_cast<u32>(entries_.size()));
    entries_.emplace_back();
  }
  const u32 handle = free_.back();
  free_.pop_back();
  entries_[handle] = entry;
  return handle;
}

void GenomePool::sweep(const std::vector<bool>& carried) {
  std::vector<Instruction> kept;
  free_.clear();
  for (u32 handle = 0; handle < entries_.size(); ++handle) {
    if (!carried[handle]) {
      entries_[handle] = {};
      free_.push_back(handle);
      continue;
    }
    const std::span<const Instruction> instructions = code(handle);
    entries_[handle].start = static_cast<u32>(kept.size());
    kept.insert(kept.end(), instructions.begin(), instructions.end());
  }
  code_ = std::move(kept);
  kept_ = code_.size();
}

}  // namespace biotope::ocean
