#include <gmock/gmock.h>

#include "fixtures/scratch.hpp"
#include "fuzz/targets/targets.hpp"

namespace biotope::fuzz {
namespace {

// A seed that is refused would leave the fuzzer with no way in.
TEST(FuzzTargets, AcceptTheirSeedsAndRefuseRubbish) {
  for (const Target& target : all_targets()) {
    const Seeds seeds = target.seeds();
    EXPECT_GE(seeds.size(), 4) << target.name;
    for (const auto& seed : seeds) {
      EXPECT_EQ(test::refusal([&] { target.read(seed.second); }), "accepted")
          << target.name << ": " << seed.first;
    }
    EXPECT_NE(test::refusal([&] { target.read("rubbish"); }), "accepted") << target.name;
  }
}

}  // namespace
}  // namespace biotope::fuzz
