#include "worlds/ocean/organelles/harm.hpp"

namespace biotope::ocean::test {
namespace {

TEST(Spikes, HurtAStrangerForEachStepOfContact) {
  EXPECT_EQ(harm("grow 1 thorn", ""), 1.5);
  EXPECT_EQ(harm("grow 1 thorn\ngrow 2 thorn", ""), 3);
  EXPECT_EQ(harm("grow 1 thorn", "", "prey", 2.1), 0);
  EXPECT_EQ(harm("grow 1 spikes", ""), 0) << "still growing";
}

TEST(Spikes, SpareTheSameSpecies) {
  EXPECT_EQ(harm("grow 1 thorn", "", "hunter"), 0);
  EXPECT_EQ(harm("grow 1 thorn", "", "hunter's cousin"), 1.5);
}

TEST(Spikes, Kill) {
  Dish dish({"contacts.stiffness=0"});
  dish.add("grow 1 spikes", {.species = "hunter"});
  dish.add("", {.at = {33, 32}});
  EXPECT_EQ(dish.run(110).count("deaths_injured"), 0);
  EXPECT_EQ(dish.run(2).count("deaths_injured"), 1);
  EXPECT_EQ(dish.count("corpses"), 1);
}

TEST(Spikes, CostUpkeep) {
  EXPECT_EQ(alone("grow 1 spikes", 201, free_living).energy, 3000 - 200 - 80);
  EXPECT_EQ(alone("organelle cheap spikes upkeep=0\ngrow 1 cheap", 201, free_living).energy, 2800);
}

TEST(Spikes, DoNothingWithoutPredation) {
  Dish dish({"contacts.stiffness=0", "predation.enabled=false"});
  dish.add("grow 1 spikes", {.species = "hunter"});
  const Id prey = dish.add("", {.at = {33, 32}});
  EXPECT_EQ(dish.run(200).cell(prey).hp, 10);
}

}  // namespace
}  // namespace biotope::ocean::test
