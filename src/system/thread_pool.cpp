#include "system/thread_pool.hpp"

#ifdef BIOTOPE_STD_THREADS
#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#else
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <memory>
#include <optional>
#endif

namespace biotope {

#ifdef BIOTOPE_STD_THREADS

int visible_cores() { return static_cast<int>(std::max(1U, std::thread::hardware_concurrency())); }

// Slow, but the thread sanitizer can see into it.
ParallelFor make_thread_pool(int threads) {
  return [threads](std::size_t tasks, const std::function<void(std::size_t)>& task) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
      for (std::size_t index = next++; index < tasks; index = next++) task(index);
    };
    std::vector<std::future<void>> running(std::min<std::size_t>(threads, tasks));
    for (auto& thread : running) thread = std::async(std::launch::async, work);
    for (auto& thread : running) thread.get();
  };
}

#else

int visible_cores() { return tbb::info::default_concurrency(); }

ParallelFor make_thread_pool(int threads) {
  struct ThreadPool {
    explicit ThreadPool(int count) : arena(count) {}
    std::optional<tbb::global_control> allowance;
    tbb::task_arena arena;
  };
  const auto pool = std::make_shared<ThreadPool>(threads);
  // oneTBB would otherwise quietly stop at one thread a core.
  if (threads > visible_cores())
    pool->allowance.emplace(tbb::global_control::max_allowed_parallelism, threads);
  return [pool](std::size_t tasks, const std::function<void(std::size_t)>& task) {
    pool->arena.execute([&] {
      tbb::parallel_for(std::size_t{0}, tasks, std::cref(task), tbb::simple_partitioner());
    });
  };
}

#endif

}  // namespace biotope
