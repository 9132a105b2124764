#include "lab/serving.hpp"

#include "cluster/ranks.hpp"
#include "lab/islands/holding.hpp"
#include "lab/sweep/dispatch.hpp"

namespace biotope {

void serve_rank_zero(std::span<const WorldKind> kinds, Watcher& watcher) {
  islands::Steward steward;
  for (;;) {
    cluster::Letter letter(cluster::ranks().receive(0));
    switch (letter.take<Errand>()) {
      case Errand::leave:
        return;
      case Errand::islands:
        cluster::ranks().send(0, steward.answer(kinds, letter).bytes());
        break;
      case Errand::sweep:
        sweep::take_jobs(letter, watcher);
        break;
    }
    static_cast<void>(watcher.interrupts());  // So rank 0 hears of a signal that came only here.
  }
}

void dismiss_ranks() {
  for (int rank = 1; rank < cluster::ranks().count(); ++rank)
    cluster::ranks().send(rank, cluster::Letter::of(Errand::leave).bytes());
}

}  // namespace biotope
