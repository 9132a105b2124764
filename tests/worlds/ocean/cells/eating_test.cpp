#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

TEST(Eating, ACellTakesATouchingBubble) {
  Dish dish(free_living);
  const Id id = dish.add("", {.energy = 1000});
  dish.place("bubbles", {33.4, 32}).place("bubbles", {30.4, 32}).run(5);
  EXPECT_EQ(dish.cell(id).energy, 1200);
  EXPECT_EQ(dish.count("bubbles"), 1);
}

TEST(Eating, ACellTakesOnlyWhatItHasRoomFor) {
  Dish dish(free_living);
  const Id id = dish.add("", {.energy = 2950});
  dish.place("bubbles", {33.4, 32}).run(1);
  EXPECT_EQ(dish.cell(id).energy, 3000);
  EXPECT_EQ(dish.fact({33.5, 32}, "energy"), "150");
}

TEST(Eating, TwoMouthsDoNotEatOneBubbleTwice) {
  Dish dish(free_living);
  const Id left = dish.add("", {.at = {30.7, 32}, .energy = 1000});
  const Id right = dish.add("", {.at = {33.3, 32}, .energy = 1000});
  dish.place("bubbles", centre).run(1);
  EXPECT_EQ(dish.cell(left).energy + dish.cell(right).energy, 2200);
}

}  // namespace
}  // namespace biotope::ocean::test
