#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

const std::string oar = "grow 1 flagellum prio 7..7";

TEST(Flagellum, PushesInTheDirectionOfItsOutput) {
  for (const double turns : {0.0, 0.25, 0.6, -0.25, 1.125}) {
    const Seen cell = alone(constant_output(turns) + oar, 400);
    EXPECT_NEAR(distance(centre, cell.at), 14.5, 1.5) << turns;
    EXPECT_NEAR(turns_apart(direction(centre, cell.at), turns), 0, 0.01) << turns;
  }
  EXPECT_EQ(alone(constant_output(0) + "grow 1 flagellum", 400).at, centre);
}

TEST(Flagellum, PushesThroughoutItsCooldownWithTheForceOfItsEntry) {
  const auto swum = [](const std::string& keys) {
    const std::string genome = "organelle flagellum flagellum " + keys + "\n" + constant_output(0);
    return alone(genome + oar, 400).at.x - centre.x;
  };
  EXPECT_NEAR(swum("cooldown=1000"), swum("cooldown=1"), 1e-3);
  EXPECT_NEAR(swum("force=0.01") / swum("force=0.02"), 0.5, 0.02);
}

TEST(Flagellum, ApproachesWithZeroAndFleesWithAHalf) {
  const auto swum = [](const std::string& constant) {
    Dish dish;
    const Id id =
        dish.add("grow 1 sense-bubble\ngrow 2 flagellum prio 1..1\nprio 1 = slot 1 + " + constant);
    return dish.place("bubbles", {42, 32}).run(250).cell(id).at.x - centre.x;
  };
  EXPECT_GT(swum("0"), 3);
  EXPECT_LT(swum("0.5"), -3);
}

TEST(Flagellum, CostsOnlyWhenItHasAValidEntry) {
  const auto energy = [](const std::string& range) {
    return alone(constant_output(0) + "grow 1 flagellum " + range, 450, free_living).energy;
  };
  EXPECT_DOUBLE_EQ(energy("prio 1..6"), energy(""));
  EXPECT_NEAR(energy("prio 7..7"), energy("") - 10, 1e-9);
}

TEST(Flagellum, StopsWhenItsEntryIsNoLongerValid) {
  Dish dish({"fluid.enabled=false"});
  const Id id = dish.add(constant_output(0) + oar + "\nnothing\nshed 7");
  const Point stopped = dish.run(400).cell(id).at;
  EXPECT_GT(distance(centre, stopped), 4);
  EXPECT_LT(distance(stopped, dish.run(100).cell(id).at), 0.001);
}

TEST(Flagellum, DoesNothingAndCostsNothingWithoutTheEnergy) {
  const auto swimmer = [](double energy) {
    Dish dish(free_living);
    const Id id =
        dish.add("organelle flagellum flagellum use_cost=500\n" + constant_output(0) + oar,
                 {.energy = energy});
    return dish.run(270).cell(id);
  };
  EXPECT_EQ(swimmer(600).at, centre);
  EXPECT_GT(swimmer(600).energy, 479);
  EXPECT_GT(swimmer(700).at.x, centre.x + 1);
  EXPECT_LT(swimmer(700).energy, 80);
}

TEST(Flagellum, ThatTumblesSwimsEveryWayWithNothingToObey) {
  const auto swimmers = [](const std::string& tumbling) {
    Dish dish({"contacts.stiffness=0", "fluid.coupling=false"});
    dish.release("organelle oar flagellum tumbling=" + tumbling + "\ngrow 1 oar", centre, 3000,
                 "count = 100\nspread = 20");
    const std::vector<CellRow> before = dish.run(100).cells();
    const std::vector<CellRow> after = dish.run(60).cells();
    std::array<int, 4> by_quarter = {};
    for (std::size_t i = 0; i < after.size(); ++i) {
      const Point way = {after[i].x - before[i].x, after[i].y - before[i].y};
      if (distance({}, way) > 1) ++by_quarter.at((way.x > 0 ? 1 : 0) + (way.y > 0 ? 2 : 0));
    }
    return by_quarter;
  };
  EXPECT_THAT(swimmers("0.2"), testing::Each(testing::Gt(12)));
  EXPECT_THAT(swimmers("0"), testing::Each(0));
}

TEST(Flagellum, ThatTumblesStillObeys) {
  const Seen cell = alone(
      "organelle oar flagellum tumbling=1\n" + constant_output(0.25) + "grow 1 oar prio 7..7", 400);
  EXPECT_LT(turns_apart(direction(centre, cell.at), 0.25), 0.01);
}

TEST(Flagellum, StopsWhenAnEditEndsItsTumbling) {
  Dish dish;
  dish.add("organelle oar flagellum tumbling=0.2\ngrow 1 oar");
  dish.run(150).edit("[[organelles]]\nname = \"oar\"\nforce = 0.03");
  EXPECT_EQ(dish.run(30).count("swimming_cells"), 1);
  dish.edit("[[organelles]]\nname = \"oar\"\ntumbling = 0");
  EXPECT_EQ(dish.run(30).count("swimming_cells"), 0);
}

}  // namespace
}  // namespace biotope::ocean::test
