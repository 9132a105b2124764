#include "lab/islands/fleet.hpp"

#include <algorithm>
#include <atomic>

#include "cluster/ranks.hpp"
#include "core/stopwatch.hpp"
#include "lab/serving.hpp"

namespace biotope::islands {
namespace {

std::atomic<std::uint64_t> worlds_opened = 0;

}  // namespace

Fleet::Fleet(const WorldKind& kind, std::uint32_t islands) : kind_(kind), world_(++worlds_opened) {
  const int ranks = std::min(cluster::ranks().count(), static_cast<int>(islands));
  for (int rank = 0; rank < ranks; ++rank) {
    shares_.push_back(
        {first_island_of(rank, ranks, islands), first_island_of(rank + 1, ranks, islands)});
  }
}

Fleet::~Fleet() {
  try {
    ask(Order::close, {}, {});
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the world is gone either way.
  }
}

void Fleet::ask(Order order, const Write& write, const Read& read) {
  std::exception_ptr failure;
  const auto attempt = [&](const auto& work) {
    try {
      if (!failure) work();
    } catch (...) {
      failure = std::current_exception();
    }
  };
  // Every letter that is sent is answered, whatever fails here, or the ranks would lose step.
  int asked = 1;
  attempt([&] {
    for (; asked < ranks(); ++asked) {
      Letter letter = Letter::of(Errand::islands, world_, order);
      if (write) write(shares_[asked], letter);
      bytes_ += letter.bytes().size();
      cluster::ranks().send(asked, letter.bytes());
    }
  });
  const auto take = [&](int rank, Letter reply) {
    bytes_ += reply.bytes().size();
    reply = Holding::opened(std::move(reply));
    if (read) read(shares_[rank], reply);
  };
  attempt([&] {
    Letter letter;
    if (write) write(shares_.front(), letter);
    bytes_ += letter.bytes().size();
    const Stopwatch working;
    Letter reply = own_.answer({&kind_, 1}, order, letter);
    seconds_shared_ += working.seconds();
    take(0, std::move(reply));
  });
  for (int rank = 1; rank < asked; ++rank) {
    const Stopwatch waiting;
    Letter reply(cluster::ranks().receive(rank));
    seconds_shared_ += waiting.seconds();
    attempt([&] { take(rank, std::move(reply)); });
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace biotope::islands
