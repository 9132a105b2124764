// Hands jobs to whichever core of whichever rank is free.
#pragma once

#include <functional>

#include "cluster/letter.hpp"
#include "lab/sweep/child.hpp"
#include "lab/watcher.hpp"

namespace biotope::sweep {

/// Of each rank.
struct Capacity {
  int threads = 0;  ///< 0: its share of the machine's cores.
  int jobs = 0;     ///< At once. 0: one for each thread.
};

struct Jobs {
  std::size_t count = 0;
  /// A command line, to which `--threads` is added after the first word.
  std::function<std::vector<std::string>(std::size_t)> arguments;
  std::function<void(std::size_t, const Exit&)> ended;
};

/// On rank 0. Once the watcher interrupts, it starts no more jobs and stops those that run.
void do_jobs(const Jobs& jobs, Capacity capacity, Watcher& watcher);
/// On the other ranks, with the rest of the letter that `do_jobs` sent.
void take_jobs(cluster::Letter& letter, Watcher& watcher);

}  // namespace biotope::sweep
