#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

/// The jump that tests it runs at the age of 251, with 2,896 E, hormones 2 and 3 at 0.5 and 4, and
/// slot 3 reading hormone 3.
bool is_true(const std::string& comparison) {
  const std::string genome =
      "organelle gland hormone use_cost=0 growth_cost=1\n"
      "hormone 2 = 0.5\nhormone 3 = 4\ngrow 3 gland hormone 3\nif 8 " +
      comparison + "\njump halt unless all 8\nhormone 1 = 1";
  return alone(genome, 400, {"cells.living_cost=0"}).hormone(1) == 1;
}

TEST(IfTable, ComparesLessGreaterOrEqual) {
  EXPECT_TRUE(is_true("1 < 2"));
  EXPECT_FALSE(is_true("2 < 2"));
  EXPECT_TRUE(is_true("3 > 2"));
  EXPECT_FALSE(is_true("2 > 2"));
  EXPECT_TRUE(is_true("2 = 2"));
  EXPECT_FALSE(is_true("2.001 = 2"));
}

TEST(IfTable, ReadsEnergyHpAndAge) {
  EXPECT_TRUE(is_true("energy = 2896"));
  EXPECT_FALSE(is_true("energy > 2896"));
  EXPECT_TRUE(is_true("10 = hp"));
  EXPECT_FALSE(is_true("hp < 10"));
  EXPECT_TRUE(is_true("age = 251"));
  EXPECT_FALSE(is_true("age > energy"));
}

TEST(IfTable, ReadsHormonesSlotsAndValidity) {
  EXPECT_TRUE(is_true("hormone 2 = 0.5"));
  EXPECT_FALSE(is_true("hormone 3 < hormone 2"));
  EXPECT_TRUE(is_true("slot 3 = 4"));
  EXPECT_TRUE(is_true("slot 2 = 0"));
  EXPECT_TRUE(is_true("valid 3 = 1"));
  EXPECT_FALSE(is_true("valid 2 = 1"));
}

TEST(IfTable, EachJumpEvaluatesItAfresh) {
  const std::string genome = "if 1 hormone 1 < 3\nagain: hormone 1 += 1\njump again when all 1";
  EXPECT_EQ(alone(genome, 1000).hormone(1), 3);
}

TEST(IfTable, AnEntryCanBeReplaced) {
  const std::string rest = "\njump halt when all 1\nhormone 1 = 1";
  EXPECT_EQ(alone("if 1 0 < 1\nif 1 0 > 1" + rest, 300).hormone(1), 1);
  EXPECT_EQ(alone("if 1 0 < 1\nif 2 0 > 1" + rest, 300).hormone(1), 0);
}

}  // namespace
}  // namespace biotope::ocean::test
