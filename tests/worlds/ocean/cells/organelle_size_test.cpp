#include "worlds/ocean/organelles/harm.hpp"

namespace biotope::ocean::test {
namespace {

TEST(OrganelleSize, ScalesGrowthAndUpkeep) {
  EXPECT_EQ(alone("grow 1 spikes", 201, free_living).energy, 3000 - 280);
  EXPECT_EQ(alone("grow 1 spikes size 2.5", 201, free_living).energy, 3000 - 700);
}

TEST(OrganelleSize, ScalesPower) {
  EXPECT_EQ(harm("grow 1 thorn size 2", ""), 2 * harm("grow 1 thorn", ""));
  EXPECT_EQ(harm("grow 1 thorn", "grow 1 cell-wall size 0.25"), 0.75);
  Dish dish;
  const Id large = dish.add("grow 1 size size 2");
  EXPECT_EQ(dish.run(200).measure(large, "mass"), 3);
}

TEST(OrganelleSize, ScalesTheCostOfUseByItsSquare) {
  const auto cost_of_five_readings = [](const std::string& genome) {
    return alone(genome, 200, free_living).energy - alone(genome, 300, free_living).energy;
  };
  EXPECT_NEAR(cost_of_five_readings("grow 1 sense-bubble"), 1, 1e-9);
  EXPECT_NEAR(cost_of_five_readings("grow 1 sense-bubble size 2"), 4, 1e-9);
}

TEST(OrganelleSize, LetsASenseSeeFurtherAndAFlagellumPushHarder) {
  const auto way_gone = [](const std::string& sense, const std::string& flagellum) {
    Dish dish({"fluid.coupling=false"});
    dish.place("bubbles", {54, 32});
    const Id cell = dish.add("grow 1 sense-bubble " + sense + "\nprio 1 = slot 1 + 0\n" +
                             "grow 2 flagellum prio 1..1 " + flagellum);
    return dish.run(310).cell(cell).x - centre.x;
  };
  EXPECT_EQ(way_gone("", ""), 0);
  EXPECT_GT(way_gone("size 1.5", ""), 4);
  EXPECT_NEAR(way_gone("size 1.5", "size 2"), 2 * way_gone("size 1.5", ""), 0.05);
}

TEST(OrganelleSize, IsPaidForAgainByAFission) {
  const auto energy_after = [](const std::string& size) {
    return alone("grow 1 cell-wall" + size + "\nfission absolute 0", 101, free_living).energy;
  };
  EXPECT_EQ(energy_after("") - energy_after(" size 3"), (200 + 200) / 2);
}

TEST(OrganelleSize, MakesAnotherOrganelleOfTheSameEntry) {
  EXPECT_EQ(alone("grow 1 cell-wall\ngrow 1 cell-wall", 300, free_living).energy, 2900);
  EXPECT_EQ(alone("grow 1 cell-wall\ngrow 1 cell-wall size 2", 300, free_living).energy, 2700);
}

TEST(OrganelleSize, StopsWhereAKeyWouldLeaveItsRange) {
  const std::string thick = "organelle thick cell-wall defence=500\n";
  EXPECT_EQ(alone(thick + "grow 1 thick size 16", 300, free_living).energy, 3000 - 200);
  EXPECT_EQ(alone("grow 1 cell-wall size 16", 300, free_living).energy, 3000 - 1600);
}

TEST(OrganelleSize, MeansNothingWithoutAPower) {
  EXPECT_EQ(alone("grow 1 hormone size 0.1", 300).energy, alone("grow 1 hormone", 300).energy);
}

}  // namespace
}  // namespace biotope::ocean::test
