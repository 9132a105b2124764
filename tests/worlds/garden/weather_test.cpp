// The moving sun, wind, breaking, and the flight of seeds.
#include <gtest/gtest.h>

#include <algorithm>

#include "worlds/garden/test_garden.hpp"

namespace biotope::garden {
namespace {

/// A wooden post on a stout root.
std::string post(double height, double thickness, const std::string& more_rules = "") {
  return fmt::format(R"(species = "post"
kingdom = "plant"
tissues = [{{name = "foot", kind = "root", size = 0.3}}, {{name = "post", kind = "wood", size = {}}},
           {{name = "pod", kind = "store", size = 0.05}}]
rules = [{{tissue = "foot", do = "bud", into = "post"}},
         {{tissue = "post", do = "lengthen", length = {}}}, {}]
)",
                     thickness, height, more_rules);
}

const std::string full_grown = "at = [0, 0]\nheadstart = 30";

TEST(Sun, ALeafEarnsByTheCosineOfItsAngleToAMovingSun) {
  const auto lit_area = [](double lean, double tilt) {
    TestGarden garden(fmt::format("sun = {{moves = true, circle = 0, lean = {}}}", lean));
    garden.add(panel(tilt), full_grown);
    garden.run(1);
    return garden.stat("lit_area");
  };
  const double lean = 30 * pi / 180;
  const auto [away, facing] = std::minmax({lit_area(lean, 30), lit_area(-lean, 30)});
  EXPECT_NEAR(lit_area(0, 0), 1, 0.01);
  EXPECT_NEAR(facing, 1, 0.02);
  EXPECT_NEAR(away, 0.5, 0.02);
}

TEST(Sun, AShadowGoesRoundWithIt) {
  const auto least_and_most_light = [](bool moves) {
    TestGarden garden(
        fmt::format("sun = {{moves = {}, day = 8, circle = 0.7, lean = 0}}\n"
                    "[[place.roof]]\nat = [0, 3]\nsize = [3, 3]\nheight = 5",
                    moves));
    garden.add(panel(0), full_grown);
    std::vector<double> areas;
    for (int second = 0; second < 8; ++second) {
      garden.run(1);
      areas.push_back(garden.stat("lit_area"));
    }
    return std::ranges::minmax(areas);
  };
  EXPECT_LT(least_and_most_light(true).min, 0.2);
  EXPECT_GT(least_and_most_light(true).max, 0.7);
  EXPECT_NEAR(least_and_most_light(false).min, 1, 1e-6);
}

TEST(Sun, PlantsShadeEachOtherOnlyIfTheyAreRivals) {
  const auto light_below = [](bool are_rivals) {
    TestGarden garden(fmt::format("light.rivals = {}", are_rivals));
    garden.add(panel(0), full_grown);
    garden.add("sprig", "at = [0.6, 0]\nheadstart = 10");
    garden.run(1);
    return garden.parts("sprig", "leaf").at(0).light;
  };
  EXPECT_LT(light_below(true), 0.7);
  EXPECT_GT(light_below(false), 0.9);
}

TEST(Stress, ALevelLeafBearsWhatABeamWould) {
  TestGarden garden("plants.leaf_strength = 10000");
  garden.add(panel(0), full_grown);
  garden.run(0.25);
  // A cantilever under its own weight: 3 × density × gravity × length² ÷ thickness.
  EXPECT_NEAR(garden.parts("panel", "leaf").at(0).stress, 3 * 9.81 / 0.01 / 10000, 1e-3);
}

TEST(Stress, WindBreaksWhatIsTallAndThin) {
  const auto breaks = [](double wind, double height, double thickness) {
    TestGarden garden(fmt::format("wind = {{speed = {}, gusts = 0}}", wind));
    garden.add(post(height, thickness), full_grown);
    garden.run(1);
    return garden.stat("broken") > 0;
  };
  EXPECT_TRUE(breaks(12, 4, 0.02));
  EXPECT_FALSE(breaks(0, 4, 0.02));
  EXPECT_FALSE(breaks(12, 1, 0.02));
  EXPECT_FALSE(breaks(12, 4, 0.1));
}

TEST(Stress, ARuleCanThickenAStemUnderLoad) {
  const auto width = [](double wind) {
    TestGarden garden(fmt::format("wind.speed = {}", wind));
    garden.add(post(4, 0.02,
                    "{tissue = 'post', when = 'stress > 0.3', do = 'thicken', width = 1, "
                    "thickness = 1}"),
               full_grown);
    garden.run(1);
    EXPECT_EQ(garden.stat("broken"), 0);
    return garden.parts("post", "post").at(0).size.x();
  };
  EXPECT_GT(width(12), 0.05);
  EXPECT_DOUBLE_EQ(width(0), 0.02);
}

const std::string dropping_seeds =
    "{tissue = 'post', do = 'bud', into = 'pod', face = 'left', along = 1},"
    "{tissue = 'pod', do = 'seed'}";

TEST(Seeds, TheWindCarriesThemFurtherFromHigherUp) {
  const auto distance = [](double wind, double height) {
    TestGarden garden(fmt::format("wind = {{speed = {}, gusts = 0}}\nplants.limit = 2", wind));
    garden.add(post(height, 0.1, dropping_seeds), full_grown);
    garden.run(3);
    const GardenBody& seedling = garden.state().bodies.back();
    EXPECT_EQ(seedling.generation, 1U);
    return levelled(seedling.position - seedling.birthplace).length();
  };
  EXPECT_GT(distance(6, 3), 3 * distance(6, 0.5));
  EXPECT_GT(distance(6, 0.5), 0.1);
  EXPECT_LT(distance(0, 3), 0.001);
}

TEST(Seeds, OnlyThoseThatGerminateTakeRoot) {
  const auto rooted = [](double germination) {
    TestGarden garden(fmt::format("wind.speed = 6\nplants.germination = {}", germination));
    garden.add(post(3, 0.1, dropping_seeds), full_grown);
    garden.run(3);
    EXPECT_GT(garden.stat("plant_births"), 0);
    return std::ranges::count(garden.state().bodies, BodyForm::plant, &GardenBody::form) - 1;
  };
  EXPECT_GT(rooted(1), 0);
  EXPECT_EQ(rooted(0), 0);
}

TEST(Plants, OneThatIsBentStopsAtItsNeighbour) {
  const auto furthest = [](bool has_a_neighbour) {
    TestGarden garden("plants.limit = 1");
    std::string reed = post(1.5, 0.05);
    reed.replace(reed.find("kind = \"wood\""), 0, "hinge = 'pitch', stiffness = 0.01, ");
    garden.add(reed, full_grown + "\nname = 'reed'");
    if (has_a_neighbour) garden.add(post(2, 0.3), "at = [0, 0.5]\nheadstart = 30");
    garden.edit(
        fmt::format("[[push]]\npart = {}\nvelocity = [0, 2]", garden.body("reed").parts[1].id));
    garden.run(0.5);
    return garden.body("reed").bounds.high.z();
  };
  EXPECT_LT(furthest(true), 0.4);
  EXPECT_GT(furthest(false), 0.6);
}

TEST(Limits, AreCountedWhileTheyAreReached) {
  const auto reached = [](const std::string& limits) {
    TestGarden garden(limits);
    garden.add("clover", "at = [0, 0]\nheadstart = 10");
    return garden.stat("limits_reached");
  };
  EXPECT_EQ(reached(""), 0);
  EXPECT_EQ(reached("plants = {limit = 1, parts = 3}"), 2);
}

}  // namespace
}  // namespace biotope::garden
