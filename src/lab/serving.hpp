#pragma once

#include <span>

#include "lab/watcher.hpp"

namespace biotope {

/// What a letter from rank 0 is about.
enum class Errand : std::uint8_t { leave, islands, sweep };

/// On any rank but 0: does what rank 0 asks, until it calls `dismiss_ranks`.
void serve_rank_zero(std::span<const WorldKind> kinds, Watcher& watcher);
void dismiss_ranks();

}  // namespace biotope
