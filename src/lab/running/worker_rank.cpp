#include "lab/running/worker_rank.hpp"

#include "cluster/ranks.hpp"
#include "lab/islands/local_islands.hpp"
#include "lab/sweep/job_dispatch.hpp"

namespace biotope {

void run_worker_rank(std::span<const WorldKind> kinds, RunListener& listener) {
  islands::IslandServer islands;
  for (;;) {
    cluster::RankMessage message(cluster::ranks().receive(0));
    switch (message.take<RankTask>()) {
      case RankTask::exit:
        return;
      case RankTask::islands:
        cluster::ranks().send(0, islands.answer(kinds, message).bytes());
        break;
      case RankTask::sweep:
        sweep::take_jobs(message, listener);
        break;
    }
    static_cast<void>(listener.interrupts());  // This tells rank 0 of a signal that came only here.
  }
}

void stop_worker_ranks() {
  for (int rank = 1; rank < cluster::ranks().count(); ++rank)
    cluster::ranks().send(rank, cluster::RankMessage::of(RankTask::exit).bytes());
}

}  // namespace biotope
