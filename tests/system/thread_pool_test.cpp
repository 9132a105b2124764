#include <gmock/gmock.h>

#include <atomic>
#include <latch>
#include <stdexcept>

#include "core/platform/workers.hpp"

namespace biotope {
namespace {

TEST(ThreadPool, RunsEveryTaskOnceAndWaitsForIt) {
  for (const int threads : {2, 3, 9}) {
    const Workers workers(threads);
    for (std::size_t call = 0; call < 2000; ++call) {
      std::vector<int> runs(call % 23);
      workers.parallel_for(runs.size(), [&](std::size_t task) { ++runs[task]; });
      ASSERT_THAT(runs, testing::Each(1));
    }
  }
}

TEST(ThreadPool, HasAllItsThreadsAtWorkAtOnce) {
  const Workers workers(4);
  for (int call = 0; call < 3; ++call) {
    std::latch all_here(4);
    workers.parallel_for(4, [&](std::size_t /*task*/) { all_here.arrive_and_wait(); });
    EXPECT_TRUE(all_here.try_wait());
  }
}

TEST(ThreadPool, PassesOnAFailureAndWorksAfterIt) {
  const Workers workers(3);
  const auto fail = [](std::size_t task) {
    if (task % 2 == 1) throw std::range_error("odd");
  };
  EXPECT_THROW(workers.parallel_for(50, fail), std::range_error);
  std::atomic<int> runs = 0;
  workers.parallel_for(50, [&](std::size_t /*task*/) { ++runs; });
  EXPECT_EQ(runs, 50);
}

TEST(ThreadPool, TakesACallFromWithinATask) {
  const Workers workers(2);
  std::atomic<int> runs = 0;
  workers.parallel_for(5, [&](std::size_t /*outer*/) {
    workers.parallel_for(7, [&](std::size_t /*inner*/) { ++runs; });
  });
  EXPECT_EQ(runs, 35);
}

}  // namespace
}  // namespace biotope
