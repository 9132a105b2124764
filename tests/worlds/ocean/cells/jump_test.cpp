#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

/// Entries 1 and 2 are true, 3 and 4 false, and 5 is never set.
bool taken(const std::string& condition) {
  const std::string table = "if 1 0 < 1\nif 2 0 < 1\nif 3 1 < 0\nif 4 1 < 0\n";
  return alone(table + "jump halt " + condition + "\nhormone 1 = 1", 300).hormone(1) == 0;
}

TEST(Jump, GoesToALabelOrAnAddress) {
  const std::string rest = "\nhormone 1 += 1\nhere: hormone 1 += 10";
  EXPECT_EQ(alone("jump here" + rest, 200).hormone(1), 10);
  EXPECT_EQ(alone("jump 2" + rest, 200).hormone(1), 10);
  EXPECT_EQ(alone("jump 1" + rest, 200).hormone(1), 11);
}

TEST(Jump, AnAddressBeyondTheEndWraps) {
  const std::string rest = "\nhormone 1 += 1\nhormone 1 += 10";
  EXPECT_EQ(alone("jump 1002" + rest, 200).hormone(1), 10);
  EXPECT_EQ(alone("jump 1001" + rest, 200).hormone(1), 11);
}

TEST(Jump, AnyNeedsOneTrueEntry) {
  EXPECT_TRUE(taken("when any 2 3"));
  EXPECT_FALSE(taken("when any 3 4"));
  EXPECT_FALSE(taken("when any"));
}

TEST(Jump, AllNeedsEveryEntryTrue) {
  EXPECT_TRUE(taken("when all 1 2"));
  EXPECT_FALSE(taken("when all 1 2 3"));
  EXPECT_TRUE(taken("when all"));
}

TEST(Jump, UnlessNegatesTheCombinedResult) {
  EXPECT_FALSE(taken("unless any 2 3"));
  EXPECT_TRUE(taken("unless any 3 4"));
  EXPECT_TRUE(taken("unless any"));
  EXPECT_TRUE(taken("unless all 2 3"));
  EXPECT_FALSE(taken("unless all 1 2"));
  EXPECT_FALSE(taken("unless all"));
}

TEST(Jump, AnUnsetEntryIsFalse) {
  EXPECT_FALSE(taken("when any 5"));
  EXPECT_FALSE(taken("when all 1 5"));
  EXPECT_TRUE(taken("unless all 5"));
}

}  // namespace
}  // namespace biotope::ocean::test
