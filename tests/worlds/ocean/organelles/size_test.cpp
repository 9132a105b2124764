#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

const std::string bulk =
    "organelle bulk size extra_energy=500 extra_hp=2 extra_radius=0.5 extra_mass=3\n";

TEST(Size, AddsRadiusAndMassUntilItIsShed) {
  Dish dish;
  const Id id = dish.add(bulk + "grow 1 bulk\ngrow 2 bulk\nnothing\nshed 1\nshed 2");
  EXPECT_EQ(dish.run(100).measure(id, "radius"), 1);
  EXPECT_EQ(dish.run(150).measure(id, "radius"), 2);
  EXPECT_EQ(dish.measure(id, "mass"), 7);
  EXPECT_EQ(dish.run(150).measure(id, "radius"), 1);
  EXPECT_EQ(dish.measure(id, "mass"), 1);
}

TEST(Size, MakesRoomForEnergyAndHp) {
  const auto fed = [](const std::string& genome) {
    Dish dish({"dna.cost=0", "cells.living_cost=0", "cells.healing_cost=0"});
    const Id id = dish.add(genome);
    return dish.run(1000).place("bubbles", {33, 32}, "energy = 5000").run(1).cell(id);
  };
  EXPECT_EQ(fed(bulk + "grow 1 bulk").energy, 3500);
  EXPECT_EQ(fed(bulk + "grow 1 bulk").hp, 12);
  EXPECT_EQ(fed("grow 1 cell-wall").energy, 3000);
  EXPECT_EQ(fed("grow 1 cell-wall").hp, 10);
}

TEST(Size, ReachesFoodThatAPlainCellMisses) {
  for (const bool large : {true, false}) {
    Dish dish;
    dish.add(large ? bulk + "grow 1 bulk" : "");
    EXPECT_EQ(dish.run(200).place("bubbles", {33.8, 32}).run(1).count("bubbles"), large ? 0 : 1);
  }
}

}  // namespace
}  // namespace biotope::ocean::test
