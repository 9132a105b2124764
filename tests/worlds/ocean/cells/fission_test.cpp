#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

TEST(Fission, PaysForBodyCopyAndOrganellesThenHalves) {
  Dish dish(free_living);
  const Id parent = dish.add("grow 1 cell-wall\nfission absolute 0");
  const double half = (3000 - 100 - 300 - 2 * 3 - 100) / 2.0;
  EXPECT_EQ(dish.run(101).cell(parent).energy, half);
  EXPECT_EQ(dish.child_of(parent).energy, half);
  EXPECT_EQ(dish.cell(parent).hp, 5);
  EXPECT_EQ(dish.child_of(parent).hp, 5);
}

TEST(Fission, BothHalvesKeepTheAgeAndGoOn) {
  Dish dish;
  const Id parent = dish.add("hormone 1 += 1\nfission absolute 0\nhormone 1 += 10", {.age = 700});
  dish.run(300);
  for (const Seen& half : {dish.cell(parent), dish.child_of(parent)}) {
    EXPECT_EQ(half.age, 1000);
    EXPECT_EQ(half.hormone(1), 11);
  }
  EXPECT_EQ(dish.count("cells"), 2);
}

TEST(Fission, CopiesOrganellesHormonesAndBothTables) {
  Dish dish;
  const Id parent = dish.add(R"(
      hormone 3 = 2
      grow 1 hormone hormone 3
      prio 1 = slot 1 + 5
      if 1 0 < 1
      fission absolute 0
      grow 2 hormone prio 1..1 hormone 2
      jump halt unless all 1
      hormone 1 = 1)");
  EXPECT_EQ(dish.run(251).child_of(parent).slot(1), "hormone");
  EXPECT_THAT(dish.child_of(parent).hormones, testing::ElementsAre(0, 0, 2, 0, 0, 0, 0, 0));
  EXPECT_THAT(dish.run(300).child_of(parent).hormones,
              testing::ElementsAre(1, 7, 2, 0, 0, 0, 0, 0));
}

TEST(Fission, MultipliesOneHormoneOfTheNewCellAlone) {
  const auto halves = [](const std::string& delta) {
    Dish dish;
    const Id parent = dish.add("hormone 1 = 8\nhormone 2 = 8\nfission absolute 0 " + delta);
    dish.run(101);
    return std::array{dish.cell(parent).hormone(2), dish.child_of(parent).hormone(1),
                      dish.child_of(parent).hormone(2)};
  };
  EXPECT_THAT(halves("hormone 2 * -0.5"), testing::ElementsAre(8, 8, -4));
  EXPECT_THAT(halves("hormone 2 * 1e6"), testing::ElementsAre(8, 8, 10000));
  EXPECT_THAT(halves(""), testing::ElementsAre(8, 8, 8));
}

TEST(Fission, ADaughterInheritsNoLinks) {
  Dish dish;
  const Id parent =
      dish.add("grow 1 connect-rock\nnothing\nfission absolute 0.25", {.at = {32, 1}});
  EXPECT_EQ(dish.run(151).cell(parent).links, 1);
  EXPECT_EQ(dish.child_of(parent).slot(1), "connect-rock");
  EXPECT_EQ(dish.child_of(parent).links, 0);
}

TEST(Fission, BuildsAnOrganismWhereEggsDoNot) {
  for (const auto& [birth, size] : {std::pair("fission", 2), std::pair("egg", 1)}) {
    Dish dish;
    dish.add("grow 1 connect-kin\n" + std::string(birth) + " connect 1 0");
    EXPECT_EQ(dish.run(101).count("links"), 1);
    EXPECT_EQ(dish.count("largest_organism"), size);
  }
}

}  // namespace
}  // namespace biotope::ocean::test
