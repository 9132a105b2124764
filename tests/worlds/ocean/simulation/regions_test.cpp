// Each law that a region sets holds within it, and nowhere else.
#include "fixtures/test_world.hpp"
#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

using biotope::test::refusal_of;
using testing::HasSubstr;

constexpr Point inside = {16, 32};
constexpr Point outside = {48, 32};

std::string left_half(const std::string& laws, double edge = 0) {
  return fmt::format("[[regions]]\nname = 'left'\nat = [16, 32]\nsize = [32, 200]\nedge = {}\n{}",
                     edge, laws);
}

/// What a cell loses in each step.
double cost_at(Dish& dish, Point at, int steps = 100) {
  const Id cell = dish.add("", {.at = at});
  return (3000 - dish.run(steps).cell(cell).energy) / steps;
}

TEST(Regions, SetTheCostOfLivingUpOrDown) {
  for (const double cost : {0.0, 2.5}) {
    Dish dish({"dna.cost=0", "cells.living_cost=1"});
    dish.edit(left_half(fmt::format("cells.living_cost = {}", cost)));
    EXPECT_DOUBLE_EQ(cost_at(dish, inside), cost);
    EXPECT_DOUBLE_EQ(cost_at(dish, outside), 1);
  }
}

TEST(Regions, FadeOverTheirEdgeAndTheLaterPrevails) {
  Dish dish(free_living);
  dish.edit(left_half("cells.living_cost = 4", 16));
  EXPECT_NEAR(cost_at(dish, {30, 10}), 2.5, 0.02);
  EXPECT_NEAR(cost_at(dish, {34, 10}), 1.5, 0.02);
  EXPECT_NEAR(cost_at(dish, {62, 10}), 1.5, 0.02) << "across the wrap";
  EXPECT_EQ(cost_at(dish, {42, 10}), 0);
  dish.edit(
      "[[regions]]\nname = 'spot'\nat = [16, 50]\nradius = 8\nedge = 0\ncells.living_cost = 1");
  EXPECT_DOUBLE_EQ(cost_at(dish, {16, 50}), 1);
  dish.edit("[[regions]]\nname = 'LEFT'\ncells.living_cost = 3");
  EXPECT_DOUBLE_EQ(cost_at(dish, {16, 20}), 3);
  EXPECT_EQ(cost_at(dish, {48, 20}), 0);
}

TEST(Regions, WaxAndWaneWithTheirSeason) {
  Dish dish(free_living);
  dish.edit("[[regions]]\nname = 'winter'\ncells.living_cost = 2\nperiod = 1000\nphase = 0.5");
  EXPECT_LT(cost_at(dish, inside, 20), 0.01);
  dish.run(470);
  EXPECT_NEAR(cost_at(dish, outside, 20), 2, 0.01);
  EXPECT_NEAR(cost_at(dish, centre, 1000), 1, 0.01);
}

TEST(Regions, SetTheDecayOfCorpses) {
  Dish dish;
  dish.edit(left_half("corpses.decay = 5"));
  dish.place("corpses", inside, "energy = 400").place("corpses", outside, "energy = 400").run(100);
  ASSERT_EQ(dish.bodies().size(), 1);
  EXPECT_EQ(dish.bodies()[0].energy, 400);
  EXPECT_EQ(dish.count("energy_decayed"), 400'000);
}

TEST(Regions, SetTheDrag) {
  Dish dish({"fluid.enabled=false"});
  dish.edit(left_half("fluid.drag = 0.8"));
  const Id slowed = dish.add("", {.at = inside, .velocity = {0, 0.4}});
  const Id usual = dish.add("", {.at = outside, .velocity = {0, 0.4}});
  dish.run(100);
  EXPECT_NEAR((dish.cell(usual).at.y - 32) / (dish.cell(slowed).at.y - 32), 4, 0.01);
}

TEST(Regions, SetTheRateOfMutationUnlessThatIsSwitchedOff) {
  const auto genomes_born_at = [](Point at, const char* enabled) {
    Dish dish({"mutation.rate=0", enabled});
    dish.edit(left_half("mutation.rate = 1"));
    dish.add("egg absolute 0.25", {.at = at});
    return dish.run(5).count("genomes");
  };
  EXPECT_EQ(genomes_born_at(inside, "mutation.enabled=true"), 2);
  EXPECT_EQ(genomes_born_at(outside, "mutation.enabled=true"), 1);
  EXPECT_EQ(genomes_born_at(inside, "mutation.enabled=false"), 1);
}

TEST(Regions, ShelterFromJawsAndSpikes) {
  for (const std::string weapon : {"spikes", "jaw size 2"}) {
    Dish dish({"contacts.stiffness=0"});
    dish.edit(left_half("predation.enabled = false"));
    for (const Point at : {inside, outside}) {
      dish.add("", {.at = at, .energy = 900, .species = "sheep"});
      dish.add("grow 1 " + weapon, {.at = {at.x + 1, at.y}, .energy = 900, .species = "wolf"});
    }
    dish.run(300);
    std::vector<double> sheep;
    for (const CellRow& cell : dish.cells()) {
      if (cell.species == "sheep") sheep.push_back(cell.x);
    }
    EXPECT_THAT(sheep, testing::ElementsAre(testing::DoubleNear(inside.x, 0.1))) << weapon;
  }
}

TEST(Regions, DriveTheWaterItself) {
  TestOcean sea = TestOcean::of("ocean/tank");
  sea.edit("[[regions]]\nname = 'river'\nat = [128, 96]\nsize = [999, 24]\ncurrent = [-0.1, 0]");
  sea.run_unaudited(300);
  EXPECT_NEAR(std::stod(sea.fact({100, 96}, "velocity")), -0.1, 0.005);
  EXPECT_NEAR(std::stod(sea.fact({100, 30}, "velocity")), 0, 0.005);
}

TEST(Regions, AreSavedAndAreTheSameOnEveryBackEnd) {
  const std::string lines = R"(
    sea = {width = 200, height = 96}
    founders = [{genome = "hunter", count = 40}, {genome = "worm", count = 40, fed_for = 900}]
    [[regions]]
    name = "odd"
    at = [20, 40]
    to = [90, 60]
    radius = 30
    period = 300
    current = [0.1, 0.05]
    cells.living_cost = 0.01
    corpses.decay = 2
    fluid.drag = 0.6
    mutation.rate = 1
    predation.enabled = false)";
  TestOcean plain(lines, 1, {"scalar", 1, ""});
  TestOcean fast(lines, 1, {"simd", 2, ""});
  TestOcean without(lines.substr(0, lines.find("[[regions]]")));
  for (TestOcean* sea : {&plain, &fast, &without}) sea->run_unaudited(777);
  fast.restore(fast.state());
  for (TestOcean* sea : {&plain, &fast, &without}) sea->run(400);
  EXPECT_EQ(fast.world().hash(), plain.world().hash());
  EXPECT_NE(without.count("energy_spent"), plain.count("energy_spent"));
}

TEST(Regions, ThatAreErasedLeaveTheSeaAsItWas) {
  Dish dish;
  const std::uint64_t plain = dish.world().hash();
  dish.edit(left_half("fluid.drag = 1"));
  dish.edit("[[erase]]\nat = [0, 0]\nradius = 999");
  EXPECT_NE(dish.world().hash(), plain);
  dish.edit("[[erase]]\nat = [0, 0]\nradius = 999\nregions = true");
  EXPECT_EQ(dish.world().hash(), plain);
}

TEST(Regions, AreRefusedWithTheCause) {
  Dish dish({"fluid.enabled=false"});
  const auto refusal = [&](const std::string& keys) {
    return refusal_of([&] { dish.edit("[[regions]]\nname = 'a'\n" + keys); });
  };
  EXPECT_THAT(refusal("at = [9, 9]"), HasSubstr(":3: a region at a place needs either 'radius'"));
  EXPECT_THAT(refusal("radius = 9"), HasSubstr("needs 'at'"));
  EXPECT_THAT(refusal("at = [9, 900]\nradius = 9"), HasSubstr("outside the sea"));
  EXPECT_THAT(refusal("current = [0.1, 0]"), HasSubstr("fluid.enabled"));
  EXPECT_THAT(refusal("cells.lifespan = 9"), HasSubstr("cells.living_cost"));
  for (int region = 0; region < 16; ++region)
    dish.edit(fmt::format("[[regions]]\nname = 'r{}'", region));
  EXPECT_THAT(refusal(""), HasSubstr("at most 16"));
}

}  // namespace
}  // namespace biotope::ocean::test
