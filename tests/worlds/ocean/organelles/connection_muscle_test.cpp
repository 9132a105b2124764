#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

/// A rod of length 4 whose output is `output`, ready for a modifier at step 251.
std::string rod(double output, const std::string& keys = "") {
  return "organelle tie connection length=4 " + keys + "\n" + constant_output(output) +
         "grow 1 tie prio 7..7\n";
}

double settled_length(const std::string& genome) {
  Pair pair(genome);
  EXPECT_EQ(pair.dish.run(800).count("links"), 1);
  return pair.gap();
}

TEST(Muscle, SetsTheLengthByOutputOverReference) {
  EXPECT_NEAR(settled_length(rod(2) + "grow 1 muscle 2"), 4, 0.02);
  EXPECT_NEAR(settled_length(rod(3) + "grow 1 muscle 2"), 6, 0.02);
  EXPECT_NEAR(settled_length(rod(-1) + "grow 1 muscle -2"), 2, 0.02);
  EXPECT_NEAR(settled_length(rod(3)), 4, 0.02);
}

TEST(Muscle, IsClampedBetweenNothingAndTwiceItsLength) {
  EXPECT_NEAR(settled_length(rod(50) + "grow 1 muscle 2"), 8, 0.02);
  EXPECT_NEAR(settled_length(rod(1) + "grow 1 muscle 0"), 8, 0.02);
  EXPECT_NEAR(settled_length(rod(0) + "grow 1 muscle 2"), 0, 0.02);
  EXPECT_NEAR(settled_length(rod(-5) + "grow 1 muscle 2"), 0, 0.02);
}

TEST(Muscle, CanBeTurnedOff) {
  const std::string stretched = rod(2) + "grow 1 muscle 1\nnothing\nnothing\n";
  EXPECT_NEAR(settled_length(stretched + "grow 1 muscle off"), 4, 0.02);
  EXPECT_NEAR(settled_length(stretched), 8, 0.02);
}

TEST(Muscle, CanComeWithTheOrganelle) {
  EXPECT_NEAR(settled_length(rod(3, "muscle=true reference=2")), 6, 0.02);
  EXPECT_NEAR(settled_length(rod(3, "reference=2")), 4, 0.02);
}

TEST(Muscle, MovesAtALimitedRate) {
  for (const double rate : {0.05, 0.02}) {
    Pair pair(rod(2) + "grow 1 muscle 1", "", {"links.rate=" + std::to_string(rate)});
    pair.dish.run(300);
    const double before = pair.gap();
    pair.dish.run(40);
    EXPECT_NEAR(pair.gap() - before, 40 * rate, 0.05);
  }
}

TEST(Muscle, HoldsWhenItHasNoOutput) {
  // The input is shed at step 301, and missed when the output is next due, part of the way to 8.
  Pair pair(rod(2) + "grow 1 muscle 1\nshed 7");
  pair.dish.run(400);
  const double held = pair.gap();
  EXPECT_THAT(held, testing::AllOf(testing::Gt(4.3), testing::Lt(6)));
  pair.dish.run(400);
  EXPECT_NEAR(pair.gap(), held, 0.02);
}

TEST(Muscle, ShorteningDrivesBothEndsTowardTheTarget) {
  const auto travel = [](const std::string& stroke) {
    Pair pair(rod(1) + "nothing\nnothing\nnothing\ngrow 1 muscle 2", "",
              {"links.stroke=" + stroke, "links.drag_along=0", "fluid.enabled=false"});
    pair.dish.run(700);
    return (pair.dish.cell(pair.owner).at.x + pair.dish.cell(pair.other).at.x) / 2 - 32.95;
  };
  // An impulse of 2 * drag * d on a cell that feels `drag` carries it 2 * d.
  EXPECT_NEAR(travel("2"), 2 * 2, 0.1);
  EXPECT_NEAR(travel("0"), 0, 0.01);
}

}  // namespace
}  // namespace biotope::ocean::test
