#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

TEST(Egg, CostsItsEnergyABodyAndTheCopy) {
  Dish dish(free_living);
  const Id parent = dish.add("egg absolute 0\nnothing\nnothing");
  EXPECT_EQ(dish.run(1).cell(parent).energy, 3000 - 1000 - 300 - 2 * 4);
  EXPECT_EQ(dish.child_of(parent).energy, 1000);
  EXPECT_EQ(dish.count("births"), 1);
}

TEST(Egg, StartsAfresh) {
  Dish dish;
  const Id parent = dish.add("grow 1 size\nhormone 1 = 5\negg absolute 0", {.species = "fish"});
  const Seen egg = dish.run(151).child_of(parent);
  EXPECT_EQ(egg.age, 0);
  EXPECT_EQ(egg.pc, 0);
  EXPECT_EQ(egg.hp, 10);
  EXPECT_EQ(egg.hormone(1), 0);
  EXPECT_EQ(egg.slot(1), "");
  EXPECT_EQ(egg.species, "fish");
  EXPECT_EQ(egg.genome, dish.cell(parent).genome);
  EXPECT_EQ(dish.cell(parent).hormone(1), 5);
  EXPECT_EQ(dish.cell(parent).slot(1), "size");
}

TEST(Egg, InheritsNeitherTable) {
  Dish dish;
  // The founder, being old, sets the tables and lays. Its egg goes straight on to use them.
  const Id parent = dish.add(R"(
             if 2 age < 1000
             jump use when all 2
             if 1 0 < 1
             prio 1 = slot 1 + 5
             egg absolute 0
        use: grow 1 hormone hormone 3
             grow 2 hormone prio 1..1 hormone 2
             jump halt unless all 1
             hormone 1 = 1)",
                             {.age = 2000});
  EXPECT_EQ(dish.run(800).cell(parent).hormone(1), 1);
  EXPECT_EQ(dish.cell(parent).hormone(2), 5);
  EXPECT_EQ(dish.child_of(parent).slot(2), "hormone");
  EXPECT_EQ(dish.child_of(parent).hormone(1), 0);
  EXPECT_EQ(dish.child_of(parent).hormone(2), 0);
}

/// For how long a birth, made or failed, holds up the next instruction.
int delay(Dish& dish, Id parent) {
  int steps = 0;
  for (dish.run(1); dish.cell(parent).hormone(1) == 0; dish.run(1)) ++steps;
  return steps;
}

TEST(Birth, TakesAHundredSteps) {
  for (const std::string birth : {"egg", "fission"}) {
    Dish dish;
    EXPECT_EQ(delay(dish, dish.add(birth + " absolute 0\nhormone 1 = 1")), 100) << birth;
  }
}

TEST(Birth, ThatCannotBePaidCostsNothingAndTakesFiftySteps) {
  for (const auto& [birth, price] : {std::pair("egg", 1306.0), std::pair("fission", 306.0)}) {
    const std::string genome = std::string(birth) + " absolute 0\nhormone 1 = 1";
    Dish poor(free_living);
    const Id parent = poor.add(genome, {.energy = price - 1});
    EXPECT_EQ(delay(poor, parent), 50);
    EXPECT_EQ(poor.cell(parent).energy, price - 1);
    EXPECT_EQ(poor.count("births"), 0);
    EXPECT_EQ(poor.count("births_unpaid"), 1);

    Dish rich(free_living);
    rich.add(genome, {.energy = price + 1});
    EXPECT_EQ(rich.run(1).count("births"), 1);
  }
}

TEST(Birth, AtTheCellLimitIsRefusedAndCounted) {
  Dish dish({"dna.cost=0", "cells.living_cost=0", "cells.limit=1"});
  const Id parent = dish.add("egg absolute 0\nhormone 1 = 1");
  EXPECT_EQ(delay(dish, parent), 50);
  EXPECT_EQ(dish.cell(parent).energy, 3000);
  EXPECT_EQ(dish.count("births_refused"), 1);
  EXPECT_EQ(dish.count("cells"), 1);
}

TEST(Birth, OnlyOneOfTwoGetsTheLastPlace) {
  Dish dish({"cells.limit=3"});
  dish.add("egg absolute 0");
  dish.add("egg absolute 0", {.at = {10, 32}});
  EXPECT_EQ(dish.run(1).count("births"), 1);
  EXPECT_EQ(dish.count("births_refused"), 1);
}

}  // namespace
}  // namespace biotope::ocean::test
