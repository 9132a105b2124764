#pragma once

#include <algorithm>

#include "ocean/sea/aligned_array.hpp"
#include "ocean/state/field_macros.h"

namespace biotope::ocean {

/// Records by handle, some of them free.
template <class T>
struct HandlePool : Array<T> {
  std::vector<u32> free;

  /// Afterwards that many handles can be taken without moving any record.
  void make_room(std::size_t more) {
    const std::size_t needed = this->size() + more - std::min(more, free.size());
    if (needed > this->capacity()) this->reserve(std::max(needed, 2 * this->capacity()));
  }

  u32 take() {
    if (free.empty()) {
      this->emplace_back();
      return static_cast<u32>(this->size() - 1);
    }
    const u32 handle = free.back();
    free.pop_back();
    return handle;
  }
};

}  // namespace biotope::ocean
