#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

/// Whether a connection joins a cell that arrives, with hormone 2 at `level`, once it is set up.
bool joins(const std::string& setup, const std::string& level, const char* species = "cell") {
  Dish dish({"contacts.stiffness=0"});
  const Id owner = dish.add("hormone 2 = 100\n" + setup, {.at = {30, 32}});
  dish.run(300).add("hormone 2 = " + level,
                    {.at = {32.2, 32}, .velocity = {-0.1, 0}, .species = species});
  dish.run(20);
  EXPECT_LT(distance(dish.cell(owner).at, {30, 32}), 1);
  return dish.count("links") == 1;
}

const std::string any_link = "grow 1 connect-any\n";

TEST(HormoneCheck, ReadsTheOtherCell) {
  EXPECT_TRUE(joins(any_link + "grow 1 check hormone 2 > 5", "6"));
  EXPECT_FALSE(joins(any_link + "grow 1 check hormone 2 > 5", "5"));
  EXPECT_TRUE(joins(any_link + "grow 1 check hormone 2 < 5", "4"));
  EXPECT_FALSE(joins(any_link + "grow 1 check hormone 2 < 5", "5"));
  EXPECT_TRUE(joins(any_link + "grow 1 check hormone 2 = 5", "5"));
  EXPECT_FALSE(joins(any_link + "grow 1 check hormone 3 = 5", "5"));
}

TEST(HormoneCheck, CanBeTurnedOff) {
  const std::string choosy = any_link + "grow 1 check hormone 2 > 5\n";
  EXPECT_TRUE(joins(choosy + "grow 1 check off", "0"));
  EXPECT_FALSE(joins(choosy + "grow 2 check off", "0"));
  EXPECT_FALSE(joins(choosy + any_link, "0")) << "growing it again keeps its modifiers";
}

TEST(HormoneCheck, AppliesOnlyToKin) {
  EXPECT_TRUE(joins(any_link + "grow 1 check hormone 2 > 5", "0", "other"));
  EXPECT_FALSE(joins(any_link + "grow 1 check hormone 2 > 5", "0", "cell"));
}

TEST(HormoneCheck, CanComeWithTheOrganelle) {
  const std::string choosy =
      "organelle tie connection check=true check_hormone=2 check_comparison=greater check_value=5\n"
      "grow 1 tie";
  EXPECT_TRUE(joins(choosy, "6"));
  EXPECT_FALSE(joins(choosy, "5"));
}

TEST(HormoneCheck, NeedsAConnectionToModify) {
  EXPECT_TRUE(joins("grow 1 check hormone 2 > 5\n" + any_link, "0"));
  EXPECT_EQ(alone("grow 1 size\ngrow 1 check hormone 2 > 5", 200).slot(1), "size");
}

}  // namespace
}  // namespace biotope::ocean::test
