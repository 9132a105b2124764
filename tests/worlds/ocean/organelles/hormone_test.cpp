#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

TEST(Hormone, IsSetOrChanged) {
  const Seen cell = alone("hormone 2 = 5\nhormone 2 = 3\nhormone 8 = 5\nhormone 8 += -0.5", 200);
  EXPECT_THAT(cell.hormones, testing::ElementsAre(0, 3, 0, 0, 0, 0, 0, 4.5));
}

TEST(Hormone, PumpsDoNothing) {
  EXPECT_EQ(alone("hormone 1 = 2\npump 1 = 5\npump 1 += 5", 500).hormone(1), 2);
  EXPECT_EQ(alone("hormone 1 = 2\nhormone 1 = 5\nhormone 1 += 5", 500).hormone(1), 10);
}

TEST(Hormone, IsClampedAndDoesNotDecay) {
  const Seen cell =
      alone("hormone 1 = 9999\nhormone 2 = 9999\nhormone 2 += 2\nhormone 3 = -1e6", 3000);
  EXPECT_EQ(cell.hormone(1), 9999);
  EXPECT_EQ(cell.hormone(2), 10000);
  EXPECT_EQ(cell.hormone(3), -10000);
}

TEST(HormoneOrganelle, ReadsTheHormoneThatTheDnaNames) {
  const std::string levels = "hormone 2 = 0.5\nhormone 3 = 7\n";
  EXPECT_EQ(alone(levels + "grow 1 hormone hormone 3\n" + probe, 500).probed(), 7);
  EXPECT_EQ(alone(levels + "grow 1 hormone hormone 2\n" + probe, 500).probed(), 0.5);
  EXPECT_EQ(alone(levels + "grow 1 hormone hormone 4\n" + probe, 500).probed(), 0);
  EXPECT_EQ(alone(levels + probe, 500).probed(), nothing_read);
}

TEST(HormoneOrganelle, SetsItToItsOutput) {
  EXPECT_EQ(alone(constant_output(3) + "grow 1 hormone prio 7..7 hormone 2", 400).hormone(2), 3);
  EXPECT_EQ(alone(constant_output(3) + "grow 1 hormone prio 6..6 hormone 2", 400).hormone(2), 0);
}

TEST(HormoneOrganelle, CanFeedItselfUpToTheClamp) {
  const std::string wiring = "grow 1 hormone prio 1..1 hormone 1\nprio 1 = slot 1 * 10\n";
  EXPECT_EQ(alone(wiring + "hormone 1 = 0", 600).hormone(1), 0);
  EXPECT_EQ(alone("hormone 1 = -1\n" + wiring, 600).hormone(1), -10000);
}

}  // namespace
}  // namespace biotope::ocean::test
