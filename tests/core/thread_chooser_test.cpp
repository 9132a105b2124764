// The steps here take no time: each machine is a formula for how long they would.
#include "core/platform/thread_chooser.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <random>

namespace biotope {
namespace {

using StepTime = std::function<double(int threads)>;

/// Over what the best number of threads would have taken.
double time_taken(ThreadChooser& chooser, const StepTime& step_time, int best, int steps) {
  std::mt19937 random(1);
  std::uniform_real_distribution noise(0.5, 1.5);
  double seconds = 0;
  for (int step = 0; step < steps; ++step) {
    const double taken = step_time(chooser.threads()) * noise(random);
    chooser.note_step(taken);
    seconds += taken;
  }
  return seconds / (steps * step_time(best));
}

double on_free_cores(int threads) { return 20e-6 + 200e-6 / threads; }
double on_busy_cores(int threads) { return 150e-6 * threads; }

TEST(ThreadChooser, KeepsAllThreadsWhereTheyPay) {
  ThreadChooser chooser(4);
  EXPECT_LT(time_taken(chooser, on_free_cores, 4, 100'000), 1.02);
}

TEST(ThreadChooser, GivesUpThreadsWhileOthersNeedTheCoresAndTakesThemBack) {
  ThreadChooser chooser(6);
  EXPECT_LT(time_taken(chooser, on_busy_cores, 1, 100'000), 1.03);
  EXPECT_LT(time_taken(chooser, on_free_cores, 6, 300'000), 1.1);
  ThreadChooser alone(1);
  EXPECT_GT(time_taken(alone, on_free_cores, 6, 1000), 4);
}

TEST(ThreadChooser, GivesThemUpEvenIfWaitingMakesMostStepsLong) {
  ThreadChooser chooser(2);
  int step = 0;
  const auto held_up = [&](int threads) { return threads > 1 && ++step % 8 != 0 ? 0.02 : 1e-4; };
  EXPECT_LT(time_taken(chooser, held_up, 1, 100'000), 1.2);
}

TEST(ThreadChooser, FindsTheBestOfManyThreads) {
  ThreadChooser chooser(64);
  const auto with_waiting = [](int threads) { return 400e-6 / threads + 6e-6 * threads; };
  EXPECT_LT(time_taken(chooser, with_waiting, 8, 200'000), 1.05);
}

TEST(ThreadChooser, NeverTriesFewerForLongSteps) {
  ThreadChooser chooser(8);
  for (int step = 0; step < 1000; ++step) {
    chooser.note_step(0.05);
    ASSERT_EQ(chooser.threads(), 8);
  }
}

}  // namespace
}  // namespace biotope
