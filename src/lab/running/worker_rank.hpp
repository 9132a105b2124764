#pragma once

#include <span>

#include "lab/run_listener.hpp"

namespace biotope {

/// What a message from rank 0 asks for.
enum class RankTask : std::uint8_t { exit, islands, sweep };

/// On any rank but 0: does what rank 0 asks, until it calls `stop_worker_ranks`.
void run_worker_rank(std::span<const WorldKind> kinds, RunListener& listener);
void stop_worker_ranks();

}  // namespace biotope
