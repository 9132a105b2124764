#pragma once

#include <algorithm>

#include "core/platform/workers.hpp"

namespace biotope {

/// Calls `work(task, first, end)` for chunks of `size` out of `count` items, on all threads.
template <class Work>
void in_chunks(const Workers& workers, std::size_t count, std::size_t size, Work work) {
  workers.parallel_for((count + size - 1) / size, [&](std::size_t task) {
    work(task, task * size, std::min(count, (task + 1) * size));
  });
}

}  // namespace biotope
