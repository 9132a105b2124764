#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

const std::string oar = "grow 1 flagellum prio 7..7";

TEST(Flagellum, PushesInTheDirectionOfItsOutput) {
  for (const double turns : {0.0, 0.25, 0.6, -0.25, 1.125}) {
    const Seen cell = alone(constant_output(turns) + oar, 400);
    EXPECT_NEAR(distance(centre, cell.at), 14.5, 1.5) << turns;
    EXPECT_NEAR(turns_apart(direction(centre, cell.at), turns), 0, 0.01) << turns;
  }
  EXPECT_EQ(alone(constant_output(0) + "grow 1 flagellum", 400).at, centre);
}

TEST(Flagellum, PushesThroughoutItsCooldownWithTheForceOfItsEntry) {
  const auto swum = [](const std::string& keys) {
    const std::string genome = "organelle flagellum flagellum " + keys + "\n" + constant_output(0);
    return alone(genome + oar, 400).at.x - centre.x;
  };
  EXPECT_NEAR(swum("cooldown=1000"), swum("cooldown=1"), 1e-3);
  EXPECT_NEAR(swum("force=0.01") / swum("force=0.02"), 0.5, 0.02);
}

TEST(Flagellum, ApproachesWithZeroAndFleesWithAHalf) {
  const auto swum = [](const std::string& constant) {
    Dish dish;
    const Id id =
        dish.add("grow 1 sense-bubble\ngrow 2 flagellum prio 1..1\nprio 1 = slot 1 + " + constant);
    return dish.place("bubbles", {42, 32}).run(250).cell(id).at.x - centre.x;
  };
  EXPECT_GT(swum("0"), 3);
  EXPECT_LT(swum("0.5"), -3);
}

TEST(Flagellum, CostsOnlyWhenItHasAValidEntry) {
  const auto energy = [](const std::string& range) {
    return alone(constant_output(0) + "grow 1 flagellum " + range, 450, free_living).energy;
  };
  EXPECT_DOUBLE_EQ(energy("prio 1..6"), energy(""));
  EXPECT_NEAR(energy("prio 7..7"), energy("") - 10, 1e-9);
}

TEST(Flagellum, StopsWhenItsEntryIsNoLongerValid) {
  Dish dish({"fluid.enabled=false"});
  const Id id = dish.add(constant_output(0) + oar + "\nnothing\nshed 7");
  const Point stopped = dish.run(400).cell(id).at;
  EXPECT_GT(distance(centre, stopped), 4);
  EXPECT_LT(distance(stopped, dish.run(100).cell(id).at), 0.001);
}

TEST(Flagellum, DoesNothingAndCostsNothingWithoutTheEnergy) {
  const auto swimmer = [](double energy) {
    Dish dish(free_living);
    const Id id =
        dish.add("organelle flagellum flagellum use_cost=500\n" + constant_output(0) + oar,
                 {.energy = energy});
    return dish.run(270).cell(id);
  };
  EXPECT_EQ(swimmer(600).at, centre);
  EXPECT_GT(swimmer(600).energy, 479);
  EXPECT_GT(swimmer(700).at.x, centre.x + 1);
  EXPECT_LT(swimmer(700).energy, 80);
}

}  // namespace
}  // namespace biotope::ocean::test
