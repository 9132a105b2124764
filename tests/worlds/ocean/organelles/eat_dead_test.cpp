#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

/// What a cell gains in one step from food on both sides, when its genome has run for `steps`.
double meal(const std::string& genome, int steps, const std::string& food) {
  Dish dish(free_living);
  const Id id = dish.add(genome, {.energy = 1000});
  dish.run(steps).place(food, {33.3, 32}).place(food, {30.7, 32});
  const double before = dish.cell(id).energy;
  return dish.run(1).cell(id).energy - before;
}

TEST(EatDead, TakesOneBiteAStepFromOneCorpse) {
  EXPECT_EQ(meal("grow 1 eat-dead", 101, "corpses"), 20);
  EXPECT_EQ(meal("grow 1 eat-dead\ngrow 2 eat-dead", 201, "corpses"), 20);
  EXPECT_EQ(meal("organelle jaw eat-dead bite=70\ngrow 1 jaw", 101, "corpses"), 70);
  EXPECT_EQ(meal("", 101, "corpses"), 0);
}

TEST(EatDead, EatsNoBubblesOnceGrown) {
  EXPECT_EQ(meal("grow 1 eat-dead", 101, "bubbles"), 0);
  EXPECT_EQ(meal("grow 1 eat-dead", 55, "bubbles"), 200) << "still growing";
  EXPECT_EQ(meal("grow 1 eat-dead\nshed 1", 101, "bubbles"), 200);
}

TEST(EatDead, FinishesASmallCorpse) {
  Dish dish(free_living);
  const Id id = dish.add("grow 1 eat-dead", {.energy = 1000});
  dish.run(101).place("corpses", {33, 32}, "energy = 50").run(5);
  EXPECT_EQ(dish.cell(id).energy, 950);
  EXPECT_EQ(dish.count("corpses"), 0);
}

}  // namespace
}  // namespace biotope::ocean::test
