#include "lab/islands/rank_coordinator.hpp"

#include <algorithm>
#include <atomic>

#include "cluster/ranks.hpp"
#include "core/platform/stopwatch.hpp"
#include "lab/running/worker_rank.hpp"

namespace biotope::islands {
namespace {

std::atomic<std::uint64_t> worlds_opened = 0;

}  // namespace

RankCoordinator::RankCoordinator(const WorldKind& kind, std::uint32_t islands)
    : kind_(kind), world_(++worlds_opened) {
  const int ranks = std::min(cluster::ranks().count(), static_cast<int>(islands));
  for (int rank = 0; rank < ranks; ++rank) {
    ranges_.push_back(
        {first_island_of(rank, ranks, islands), first_island_of(rank + 1, ranks, islands)});
  }
}

RankCoordinator::~RankCoordinator() {
  try {
    ask(IslandRequest::close, {}, {});
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the world is gone either way.
  }
}

void RankCoordinator::ask(IslandRequest request, const Write& write, const Read& read) {
  std::exception_ptr failure;
  const auto attempt = [&](const auto& work) {
    try {
      if (!failure) work();
    } catch (...) {
      failure = std::current_exception();
    }
  };
  // Every message that is sent is answered, whatever fails here, or the ranks would lose step.
  int asked = 1;
  attempt([&] {
    for (; asked < ranks(); ++asked) {
      RankMessage message = RankMessage::of(RankTask::islands, world_, request);
      if (write) write(ranges_[asked], message);
      bytes_ += message.bytes().size();
      cluster::ranks().send(asked, message.bytes());
    }
  });
  const auto take = [&](int rank, RankMessage reply) {
    bytes_ += reply.bytes().size();
    reply = LocalIslands::checked_reply(std::move(reply));
    if (read) read(ranges_[rank], reply);
  };
  attempt([&] {
    RankMessage message;
    if (write) write(ranges_.front(), message);
    bytes_ += message.bytes().size();
    const Stopwatch working;
    RankMessage reply = local_.answer({&kind_, 1}, request, message);
    seconds_shared_ += working.seconds();
    take(0, std::move(reply));
  });
  for (int rank = 1; rank < asked; ++rank) {
    const Stopwatch waiting;
    RankMessage reply(cluster::ranks().receive(rank));
    seconds_shared_ += waiting.seconds();
    attempt([&] { take(rank, std::move(reply)); });
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace biotope::islands
