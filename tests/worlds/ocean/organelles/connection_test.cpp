#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

int links_made(const std::string& connection, const char* species, double gap = 1.9) {
  Dish dish({"contacts.stiffness=0"});
  dish.add("grow 1 " + connection);
  dish.add("", {.at = {32 + gap, 32}, .species = species});
  return static_cast<int>(dish.run(110).count("links"));
}

TEST(Connection, ToKinTakesOnlyTouchingKin) {
  EXPECT_EQ(links_made("connect-kin", "cell"), 1);
  EXPECT_EQ(links_made("connect-kin", "other"), 0);
  EXPECT_EQ(links_made("connect-kin", "cell", 2.1), 0);
}

TEST(Connection, ToAnyTakesKinAndStrangers) {
  EXPECT_EQ(links_made("connect-any", "cell"), 1);
  EXPECT_EQ(links_made("connect-any", "other"), 1);
  EXPECT_EQ(links_made("connect-rock", "cell"), 0);
}

TEST(Connection, ToRockHoldsASwimmer) {
  const auto height = [](const std::string& connection) {
    Dish dish;
    const Id id = dish.add(
        "grow 1 " + connection + "\n" + constant_output(0.25) + "grow 2 flagellum prio 7..7",
        {.at = {32, 1}});
    return dish.run(600).cell(id).at.y;
  };
  EXPECT_NEAR(height("connect-rock"), 3, 0.2);
  EXPECT_GT(height("connect-any"), 20);
}

TEST(Connection, ReadsTheDirectionOfItsLink) {
  Pair pair("grow 1 connect-kin\n" + probe, "", {}, {30.7, 33.3});
  EXPECT_NEAR(pair.dish.run(350).cell(pair.owner).probed(), 0.375, 0.01);
  EXPECT_EQ(alone("grow 1 connect-kin\n" + probe, 350).probed(), nothing_read);
}

TEST(Connection, BelongsToTheCellWithTheOrganelle) {
  Pair pair("grow 1 connect-kin");
  EXPECT_EQ(pair.dish.run(110).held_by(pair.owner), pair.other);
  EXPECT_EQ(pair.dish.cell(pair.other).links, 1);
  EXPECT_EQ(pair.dish.cell(pair.other).slot(1), "");
}

TEST(Connection, TwoCellsShareAtMostOneLink) {
  const std::string sticky = "organelle tie connection length=1.5\ngrow 1 tie\ngrow 2 tie";
  Pair pair(sticky, sticky);
  EXPECT_EQ(pair.dish.run(300).count("links"), 1);
  EXPECT_LT(pair.gap(), 2);
  pair.dish.add("", {.at = {31, 32}});
  EXPECT_EQ(pair.dish.run(2).count("links"), 2);
}

TEST(Connection, WorksAcrossTheWrap) {
  Dish dish({"contacts.stiffness=0"});
  const Id owner = dish.add("grow 1 connect-kin", {.at = {63.5, 32}});
  const Id other = dish.add("", {.at = {0.5, 32}});
  EXPECT_EQ(dish.run(300).count("links"), 1);
  EXPECT_NEAR(dish.cell(other).at.x + 64 - dish.cell(owner).at.x, 3, 0.05);
}

/// The owner swims toward the other cell on its right (0) or away from it (0.5).
Pair towing(const std::string& keys, double turns) {
  return Pair("organelle tie connection " + keys + "\ngrow 1 tie\n" + constant_output(turns) +
              "grow 2 flagellum prio 7..7");
}

TEST(Link, ARodPushesAndPulls) {
  Pair pushing = towing("length=5", 0);
  EXPECT_NEAR(pushing.dish.run(350).cell(pushing.other).at.x, 35.45, 0.1);
  EXPECT_GT(pushing.dish.run(150).cell(pushing.other).at.x, 40);
  EXPECT_NEAR(pushing.gap(), 5, 0.2);

  Pair pulling = towing("length=5", 0.5);
  EXPECT_LT(pulling.dish.run(500).cell(pulling.other).at.x, 31);
  EXPECT_NEAR(pulling.gap(), 5, 0.2);
}

TEST(Link, ARopeOnlyPulls) {
  Pair pair = towing("length=5 rod=false", 0.5);
  EXPECT_EQ(pair.dish.run(350).count("links"), 1);
  EXPECT_NEAR(pair.gap(), 1.9, 0.01) << "slack";
  EXPECT_LT(pair.dish.run(200).cell(pair.other).at.x, 30);
  EXPECT_NEAR(pair.gap(), 5, 0.2);
}

TEST(Link, BreaksWhenItsStrengthIsExceeded) {
  Pair weak = towing("rod=false strength=0.005", 0.5);
  EXPECT_EQ(weak.dish.run(350).count("links"), 1);
  EXPECT_EQ(weak.dish.run(100).count("links"), 0);
  EXPECT_EQ(towing("rod=false strength=0.1", 0.5).dish.run(450).count("links"), 1);
}

TEST(Link, BreaksWhenEitherEndDiesOrItIsShed) {
  const std::string tie = "grow 1 connect-kin\nnothing\nnothing\n";
  const std::string wait = "nothing\nnothing\nnothing\nnothing\n";
  for (const auto& [owner, other] : {std::pair(tie + "suicide", wait),
                                     {tie, wait + "suicide"},
                                     {tie + "shed 1", wait},
                                     {tie + "grow 1 size", wait}}) {
    Pair pair(owner, other);
    EXPECT_EQ(pair.dish.run(200).count("links"), 1);
    EXPECT_EQ(pair.dish.run(1).count("links"), 0) << owner << other;
  }
}

/// What the other cell has left after 500 steps of being held by a hungry one.
double left_to_other(const char* species, double energy, const Overrides& overrides = free_living) {
  Dish dish(overrides);
  dish.add("organelle tie connection target=any growth_steps=1\ngrow 1 tie", {.energy = 100});
  const Id other = dish.add("", {.at = {33, 32}, .energy = energy, .species = species});
  EXPECT_EQ(dish.run(3).count("links"), 1);
  return dish.run(500).cell(other).energy;
}

TEST(Link, CarriesOneEnergyAStepToItsOwnerFromKin) {
  EXPECT_EQ(left_to_other("cell", 2000), 1500);
  EXPECT_EQ(left_to_other("cell", 400), 300);
  EXPECT_EQ(left_to_other("cell", 50), 50) << "never the other way";
  EXPECT_EQ(left_to_other("other", 2000), 2000);
  EXPECT_EQ(
      left_to_other("cell", 2000, {"dna.cost=0", "cells.living_cost=0", "links.energy_flow=0"}),
      2000);
}

}  // namespace
}  // namespace biotope::ocean::test
