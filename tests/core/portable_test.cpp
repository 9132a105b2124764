#include <Random123/threefry.h>
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <set>

#include "core/maths/random_key.hpp"
#include "core/portable/trigonometry.h"

namespace biotope {
namespace {

TEST(Random, MatchesThreefry) {
  Dice dice = dice_for(1, 2);
  for (int trial = 0; trial < 1000; ++trial) {
    const r123::Threefry2x32::ctr_type counter = {{roll(&dice), roll(&dice)}};
    const r123::Threefry2x32::key_type key = {{roll(&dice), roll(&dice)}};
    const auto expected = r123::Threefry2x32_R<13>()(counter, key);
    const RandomWords found = threefry(u64{key[1]} << 32 | key[0], counter[0], counter[1]);
    ASSERT_EQ(found.low, expected[0]);
    ASSERT_EQ(found.high, expected[1]);
  }
}

TEST(Random, KeysUseAllBitsOfSeedStepAndPurpose) {
  const u64 high = u64{1} << 32;
  const std::set<u64> keys = {random_key(1, 1, 1), random_key(1 + high, 1, 1),
                              random_key(1, 1 + high, 1), random_key(1, 1, 1 + high)};
  EXPECT_EQ(keys.size(), 4U);
}

TEST(Turns, AgreeWithTheStandardLibrary) {
  for (int i = -3000; i <= 3000; ++i) {
    const float turns = static_cast<float>(i) / 1499;
    const double angle = 2 * std::numbers::pi * turns;
    const Vector unit = heading(turns);
    ASSERT_NEAR(unit.x, std::cos(angle), 1e-6);
    ASSERT_NEAR(unit.y, std::sin(angle), 1e-6);
    ASSERT_NEAR(std::remainder(bearing(3 * unit.x, 3 * unit.y) - turns, 1.0), 0, 1e-6);
  }
  EXPECT_EQ(heading(0.25F).x, 0.0F);
  EXPECT_EQ(bearing(0, 0), 0.0F);
}

}  // namespace
}  // namespace biotope
