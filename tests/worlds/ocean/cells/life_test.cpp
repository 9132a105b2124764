#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

TEST(Life, APlainCellHasRadiusOneMassOneAndTenHp) {
  Dish dish;
  const Id id = dish.add("");
  EXPECT_EQ(dish.measure(id, "radius"), 1);
  EXPECT_EQ(dish.measure(id, "mass"), 1);
  EXPECT_EQ(dish.cell(id).hp, 10);
}

TEST(Life, CostsATenthAStepAndOneAnInstruction) {
  EXPECT_DOUBLE_EQ(alone("", 500).energy, 3000 - 50 - 10);
  EXPECT_DOUBLE_EQ(alone("", 500, {"dna.cost=0"}).energy, 3000 - 50);
  EXPECT_DOUBLE_EQ(alone("", 500, free_living).energy, 3000);
}

TEST(Life, AFounderMayStartAboveTheMaximum) {
  Dish dish(free_living);
  const Id id = dish.add("", {.energy = 5000});
  dish.place("bubbles", {32, 33}).run(10);
  EXPECT_EQ(dish.cell(id).energy, 5000);
  EXPECT_EQ(dish.count("bubbles"), 1);
}

TEST(Life, StarvingLeavesTheBodyCharge) {
  Dish dish;
  dish.add("", {.energy = 3});
  EXPECT_EQ(dish.run(19).count("cells"), 1);
  EXPECT_EQ(dish.run(1).count("deaths_starved"), 1);
  EXPECT_EQ(dish.fact(centre, "kind"), "corpse");
  EXPECT_EQ(dish.fact(centre, "energy"), "300");
}

TEST(Life, EndsAtTheAgeOfTenThousand) {
  Dish dish(free_living);
  dish.add("", {.age = 9900});
  EXPECT_EQ(dish.run(99).count("cells"), 1);
  EXPECT_EQ(dish.run(1).count("deaths_old"), 1);
  EXPECT_EQ(dish.fact(centre, "energy"), "3300");
}

TEST(Life, SuicideLeavesACorpse) {
  Dish dish(free_living);
  dish.add("nothing\nsuicide");
  EXPECT_EQ(dish.run(50).count("cells"), 1);
  EXPECT_EQ(dish.run(1).count("deaths_suicide"), 1);
  EXPECT_EQ(dish.count("cells"), 0);
  EXPECT_EQ(dish.fact(centre, "energy"), "3300");
}

TEST(Life, LosingAllHpLeavesACorpse) {
  Dish dish({"dna.cost=0", "cells.living_cost=0", "contacts.impact_damage=1000"});
  dish.add("", {.at = {32, 1.1}, .velocity = {0, -0.5}});
  EXPECT_EQ(dish.run(2).count("deaths_injured"), 1);
  EXPECT_EQ(dish.fact({32, 1}, "energy"), "3300");
}

TEST(Life, ACorpseHoldsHalfOfWhatWasReallyPaidForOrganelles) {
  const auto corpse = [](const std::string& genome, double energy) {
    Dish dish(free_living);
    dish.add(genome, {.energy = energy});
    return dish.run(200).fact(centre, "energy");
  };
  EXPECT_EQ(corpse("grow 1 cell-wall\nsuicide", 1000), "1250");
  EXPECT_EQ(corpse("grow 1 cell-wall", 40), "320") << "starved while it grew";
  EXPECT_EQ(corpse("grow 1 cell-wall\nshed 1\nsuicide", 1000), "1200");
}

TEST(Life, HpHealsSlowlyAndIsPaidInEnergy) {
  const auto after_a_fall = [](const std::string& healing, int steps) {
    Dish dish({"dna.cost=0", "cells.living_cost=0", "cells.healing=" + healing});
    const Id id = dish.add("", {.at = {32, 1.1}, .velocity = {0, -0.5}});
    return dish.run(steps).cell(id);
  };
  const Seen unhealed = after_a_fall("0", 200);
  EXPECT_LT(unhealed.hp, 8);
  EXPECT_EQ(unhealed.energy, 3000);
  EXPECT_NEAR(after_a_fall("0.005", 200).hp, unhealed.hp + 1, 1e-9);
  EXPECT_EQ(after_a_fall("0.005", 200).energy, 2990);
  EXPECT_EQ(after_a_fall("0.005", 1000).hp, 10);
}

TEST(Life, RockHurtsInProportionToSpeedAboveAThreshold) {
  const auto harm = [](double speed) {
    Dish dish;
    const Id id = dish.add("", {.at = {32, 1.1}, .velocity = {0, -speed}});
    return 10 - dish.run(5).cell(id).hp;
  };
  EXPECT_EQ(harm(0.25), 0);
  EXPECT_GT(harm(0.4), 1);
  EXPECT_NEAR(harm(0.5) - harm(0.45), harm(0.45) - harm(0.4), 0.005);
  EXPECT_GT(harm(0.5), harm(0.4) + 1);
}

TEST(Life, DriftingOrSwimmingIntoRockIsHarmless) {
  Dish dish({"motion.speed=0.05", "cells.healing=0"});
  const Id id = dish.add(constant_output(0.75) + "grow 1 flagellum prio 7..7", {.at = {32, 6}});
  EXPECT_LT(dish.run(1000).cell(id).at.y, 1.1);
  EXPECT_EQ(dish.cell(id).hp, 10);
}

}  // namespace
}  // namespace biotope::ocean::test
