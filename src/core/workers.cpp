#include "core/workers.hpp"

#include <algorithm>

#include "core/control_group.hpp"

#ifdef BIOTOPE_STD_THREADS
#include <atomic>
#include <future>
#include <thread>
#include <vector>
#else
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <optional>
#endif

namespace biotope {

#ifdef BIOTOPE_STD_THREADS

// Slow, but the thread sanitizer can see into it.
struct Workers::Pool {
  static int cores() { return static_cast<int>(std::max(1U, std::thread::hardware_concurrency())); }
  explicit Pool(int count) : threads(static_cast<std::size_t>(count)) {}

  void run(std::size_t tasks, const std::function<void(std::size_t)>& task) const {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
      for (std::size_t index = next++; index < tasks; index = next++) task(index);
    };
    std::vector<std::future<void>> running(std::min(threads, tasks));
    for (auto& thread : running) thread = std::async(std::launch::async, work);
    for (auto& thread : running) thread.get();
  }

  std::size_t threads;
};

#else

struct Workers::Pool {
  static int cores() { return tbb::info::default_concurrency(); }
  explicit Pool(int count) : arena(count) {
    // oneTBB would otherwise quietly stop at one thread a core.
    if (count > cores()) allowance.emplace(tbb::global_control::max_allowed_parallelism, count);
  }

  void run(std::size_t tasks, const std::function<void(std::size_t)>& task) {
    arena.execute([&] {
      tbb::parallel_for(std::size_t{0}, tasks, std::cref(task), tbb::simple_partitioner());
    });
  }

  std::optional<tbb::global_control> allowance;
  tbb::task_arena arena;
};

#endif

Workers::Workers(int threads)
    : count_(threads > 0 ? threads : cores()),
      pool_(count_ > 1 ? std::make_unique<Pool>(count_) : nullptr) {}

Workers::~Workers() = default;

int Workers::cores() {
  static const double allowed = std::ceil(control_group_limits().cores);
  return static_cast<int>(std::min<double>(Pool::cores(), allowed));
}

void Workers::parallel_for(std::size_t tasks, const std::function<void(std::size_t)>& task) const {
  if (pool_ && tasks > 1) {
    pool_->run(tasks, task);
    return;
  }
  for (std::size_t index = 0; index < tasks; ++index) task(index);
}

}  // namespace biotope
