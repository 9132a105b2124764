#include "worlds/ocean/cells/dish.hpp"

namespace biotope::ocean::test {
namespace {

/// The hp that the victim loses in three steps of contact. Contact has no force, so it lasts.
double harm(const std::string& attacker, const std::string& victim, const char* species = "prey",
            double distance = 1.5) {
  Dish dish({"contacts.stiffness=0", "cells.healing=0"});
  const Id target = dish.add(victim, {.species = species});
  dish.run(300);
  const std::string fast = "organelle thorn spikes growth_steps=1 attack=0.5\n";
  const Id hunter = dish.add(fast + attacker, {.at = {32 + distance, 32}, .species = "hunter"});
  const double before = dish.run(5).cell(target).hp;
  EXPECT_EQ(dish.run(3).cell(hunter).hp, 10);
  return before - dish.cell(target).hp;
}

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

TEST(CellWall, TakesItsDefenceFromTheTotalAttack) {
  const std::string attack = "grow 1 thorn\ngrow 2 thorn";
  const std::string skin = "organelle skin cell-wall defence=0.25\n";
  EXPECT_EQ(harm(attack, skin), 3);
  EXPECT_EQ(harm(attack, skin + "grow 1 skin"), 2.25);
  EXPECT_EQ(harm(attack, skin + "grow 1 skin\ngrow 2 skin"), 1.5);
}

TEST(CellWall, MoreDefenceThanAttackDoesNotHeal) {
  EXPECT_EQ(harm("grow 1 thorn", "grow 1 cell-wall"), 0);
}

}  // namespace
}  // namespace biotope::ocean::test
