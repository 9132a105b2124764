// This program does not link `system`, so the worlds have only the base `OperatingSystem`.
#include <gmock/gmock.h>

#include "core/platform/memory_limit.hpp"
#include "core/platform/operating_system.hpp"
#include "core/scenario/scenario_file.hpp"
#include "floor/floor.hpp"
#include "garden/garden.hpp"
#include "herd/herd.hpp"
#include "patches/patches.hpp"

namespace biotope {
namespace {

TEST(NoSystem, EachWorldStepsOnOneThread) {
  for (const WorldKind& kind : {floors::kind(), garden::kind(), herd::kind(), patches::kind()}) {
    const auto world = kind.create(load_scenario(kind.name, {&kind, 1}), 1, {.threads = 4});
    const std::uint64_t first = world->hash();
    world->run_to(1);
    EXPECT_NE(world->hash(), first) << kind.name;
    EXPECT_EQ(world->engine().threads, 1) << kind.name;
  }
}

TEST(NoSystem, TheCallerHandsInThreadsAndALimitOnMemory) {
  struct SmallSystem final : OperatingSystem {
    [[nodiscard]] int cores() const override { return 3; }
    [[nodiscard]] ParallelFor thread_pool(int /*threads*/) const override {
      return [this](int /*used*/, std::size_t tasks, const auto& task) {
        for (++loops; tasks > 0;) task(--tasks);
      };
    }
    [[nodiscard]] double memory_limit() const override { return 1e9; }
    mutable int loops = 0;
  };
  const WorldKind kind = patches::kind();
  const auto hash_after_evolving = [&] {
    const auto world = kind.create(load_scenario("patches/planet", {&kind, 1}), 1, {});
    world->run_to(20);
    return world->hash();
  };
  const std::uint64_t alone = hash_after_evolving();
  EXPECT_NO_THROW(require_memory(2e9, "this"));

  const OperatingSystem& none = operating_system();
  const SmallSystem small;
  set_operating_system(small);
  EXPECT_EQ(hash_after_evolving(), alone);
  EXPECT_GT(small.loops, 0);
  EXPECT_THROW(require_memory(2e9, "this"), TooLittleMemory);
  set_operating_system(none);
}

}  // namespace
}  // namespace biotope
