// Light, chemistry and growth.
#include <gtest/gtest.h>

#include <algorithm>

#include "worlds/garden/bed.hpp"

namespace biotope::garden {
namespace {

/// A post with one leaf of 1 m² toward +x, 1 cm thick and tilted about its length.
std::string panel(double degrees) {
  return fmt::format(R"(species = "panel"
kingdom = "plant"
tissues = [{{name = "post", kind = "root"}}, {{name = "leaf", kind = "leaf", size = 0.01}}]
rules = [
  {{tissue = "post", do = "lengthen", length = 2}},
  {{tissue = "post", when = "length > 1.9", do = "bud", into = "leaf", face = "left", along = 0.9, roll = {}}},
  {{tissue = "leaf", do = "lengthen", length = 1}},
  {{tissue = "leaf", do = "thicken", width = 1}}]
)",
                     (90 - degrees) * pi / 180);
}

double glucose_each_second(double degrees, const std::string& more = "") {
  Bed bed("concentration.glucose = 1e7\nchemistry.weaning = 1e6\n" + more +
          "\n[[reactions]]\nname = 'synthesis'\nrate = 0");
  bed.add(panel(degrees), "at = [0, 0]\nheadstart = 30\nfullness = 0.5");
  bed.run(1);
  const double before = bed.stat("glucose");
  bed.run(100);
  return (bed.stat("glucose") - before) / 100;
}

TEST(Light, ALeafEarnsFourGlucoseASecondForEachSquareMetreThatSeesTheSky) {
  EXPECT_NEAR(glucose_each_second(0), 4, 1e-6);
  const std::string roof = "[[place.roof]]\nat = [0.5, {}]\nsize = [2, 2]";
  EXPECT_NEAR(glucose_each_second(0, fmt::format(fmt::runtime(roof), 1)), 2, 0.15);
  EXPECT_NEAR(glucose_each_second(0, fmt::format(fmt::runtime(roof), 0)), 0, 1e-6);
}

TEST(Light, AFaceTiltedPastSixtyDegreesEarnsNothing) {
  const double from_the_edge = 4 * 0.01;
  EXPECT_NEAR(glucose_each_second(59), 4 + from_the_edge, 1e-6);
  EXPECT_NEAR(glucose_each_second(61), from_the_edge, 1e-6);
}

TEST(Light, TheTwinInTheSunOutgrowsTheOneUnderTheRoof) {
  const auto ratio = [](const std::vector<std::string>& overrides) {
    Bed bed = Bed::of("garden/twins", overrides);
    bed.run(240);
    return bed.body("sun").volume() / bed.body("shade").volume();
  };
  EXPECT_GE(ratio({}), 2);
  EXPECT_NEAR(std::log(ratio({"place.roof=[]"})), 0, std::log(1.5));
}

TEST(Light, APlantAtARoofsEdgeGrowsOutward) {
  const auto lean = [](const std::string& roof) {
    double total = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
      Bed bed("plants.limit = 1\n" + roof, seed);
      bed.add("shrub", fmt::format("at = [0, 0]\nheading = {}", seed));
      bed.run(150);
      total += bed.body("shrub").centre_of_mass().x();
    }
    return total / 6;
  };
  const std::string roof = "[[place.roof]]\nsize = [4, 8]\nheight = 1.6\nat = ";
  EXPECT_GT(lean(roof + "[-2, 0]"), 0.15);
  EXPECT_LT(lean(roof + "[2, 0]"), -0.15);
  EXPECT_NEAR(lean(""), 0, 0.08);
}

TEST(Light, AnUnlitLeafIsShedWhileTheLitOnesStay) {
  const auto shed = [](const std::string& roof) {
    Bed bed("plants.limit = 1\n" + roof);
    bed.add("clover", "at = [0, 0]\nheadstart = 10");
    const std::vector<Part> leaves = bed.parts("clover", "leaf");
    bed.run(120);
    std::vector<double> places;
    for (const Part& leaf : leaves) {
      if (!bed.plot().find_part(leaf.id)) places.push_back(leaf.solid.centre().x());
    }
    return places;
  };
  const std::vector<double> places = shed("[[place.roof]]\nat = [0.55, 0]\nsize = [1, 0.3]");
  ASSERT_EQ(places.size(), 1U);
  EXPECT_GT(places[0], 0.2);
  EXPECT_TRUE(shed("").empty());
}

TEST(Costs, UpkeepIsPaidBySurfaceAndGrowthByVolume) {
  Bed bed;
  bed.add("grub");
  const double first_cube = bed.stat("volume");
  bed.run(20);
  ASSERT_EQ(bed.stat("parts"), 4);
  EXPECT_NEAR(bed.stat("spent_on_growth"), 20 * (bed.stat("volume") - first_cube), 1e-9);

  const double before = bed.stat("spent_on_upkeep");
  bed.run(10);
  const double surface = 6 * 0.18 * 0.18 + 3 * (2 * 0.16 * 0.16 + 4 * 0.16 * 0.35);
  EXPECT_NEAR(bed.stat("spent_on_upkeep") - before, 0.003 * surface * 10, 1e-9);
}

TEST(Chemistry, JoinedPartsBecomeEquallyFullAndNotEquallyRich) {
  const auto gap = [](double diffusion) {
    Bed bed(fmt::format("costs.upkeep = 0\nchemistry.diffusion = {}", diffusion));
    bed.add("grub");
    bed.run(30);
    const std::vector<Part>& parts = bed.body("grub").parts;
    EXPECT_GT(parts[0].stock[biosynthate], 3 * parts[1].stock[biosynthate]);
    return parts[0].fullness(biosynthate) - parts[1].fullness(biosynthate);
  };
  EXPECT_NEAR(gap(2), 0, 1e-3);
  EXPECT_GT(gap(0), 0.5);
}

TEST(Chemistry, APlantNeedsSoilAsWellAsLight) {
  const auto made = [](double soil) {
    Bed bed(fmt::format("soil.nutrient = {}\nplants.limit = 1", soil));
    bed.add("clover", "at = [0, 0]\nheadstart = 10\nfullness = 0.1");
    const double before = bed.stat("biosynthate");
    bed.run(30);
    return bed.stat("biosynthate") - before;
  };
  EXPECT_GT(made(20), 0.2);
  EXPECT_LT(made(0), 0.05);
}

TEST(Chemistry, WhatCannotPayDiesAndFeedsTheSoil) {
  Bed bed("soil.nutrient = 0\nsoil.renewal = 0");
  bed.add("grub", "at = [0, 0]\nheadstart = 10\nfullness = 0");
  const double volume = bed.stat("volume");
  bed.add("grub", "at = [3, 0]\nheadstart = 10\nname = 'fed'");
  bed.run(12);
  EXPECT_EQ(bed.stat("deaths"), 1);
  EXPECT_EQ(bed.plot().bodies.size(), 1U);
  double in_the_soil = 0;
  for (const double patch : bed.plot().soil.patches) in_the_soil += patch;
  EXPECT_NEAR(in_the_soil, 10 * volume, 1e-9);
}

TEST(Chemistry, TheAuditNoticesWhatCameFromNowhere) {
  Bed bed;
  bed.add("clover");
  bed.run(5);
  MemoryState state = bed.state();
  auto stock = state.get<double>("parts.stock");
  stock[biosynthate] += 1e-5;
  state.put("parts.stock", stock);
  bed.restore(state);
  EXPECT_GT(bed.stat("audit_error"), 1e-6);
}

TEST(Growth, StopsWhereThereIsNoRoom) {
  const auto height = [](const std::string& roof) {
    Bed bed(roof);
    bed.add("poppy");
    bed.run(20);
    return bed.parts("poppy", "stalk")[0].bounds.high.y();
  };
  EXPECT_GT(height(""), 0.75);
  EXPECT_NEAR(height("[[place.roof]]\nat = [0, 0]\nheight = 0.4"), 0.36, 0.04);
}

TEST(Growth, StopsAtTheFence) {
  Bed bed("ground.size = 2");
  bed.add(panel(0), "at = [-0.5, 0.7]\nheadstart = 30");
  EXPECT_NEAR(bed.body("panel").bounds.high.z(), 0.98, 0.02);
}

TEST(Growth, ARuleKnowsANewLeafsLightFromTheFirst) {
  const auto leaves = [](const std::string& roof) {
    Bed bed(roof);
    bed.add(built_in("clover") +
            "[[rules]]\ntissue = 'leaf'\nwhen = 'light < 0.3'\ndo = 'become'\ninto = 'bulb'");
    bed.run(1);
    return std::ranges::count_if(bed.parts("clover", "leaf"),
                                 [](const Part& leaf) { return leaf.depth == 1; });
  };
  EXPECT_EQ(leaves(""), 4);
  EXPECT_EQ(leaves("[[place.roof]]\nat = [0, 0]"), 0);
}

TEST(Growth, APartCanChangeItsTissue) {
  Bed bed;
  bed.add(built_in("grub") + "[[rules]]\ntissue = 'trunk'\nwhen = 'age > 10 and depth > 2'\n" +
          "do = 'become'\ninto = 'head'");
  bed.run(9);
  EXPECT_EQ(bed.body("grub").parts[3].kind, Kind::flesh);
  bed.run(5);
  EXPECT_EQ(bed.body("grub").parts[3].kind, Kind::store);
}

TEST(Plants, BendWhenPushedThenSpringBackAndSleep) {
  Bed bed("plants.limit = 1");
  bed.add("shrub", "at = [0, 0]\nheadstart = 30");
  bed.set("growth.speed", "0");
  EXPECT_LT(bed.body("shrub").hinges(), 16U);
  const std::uint64_t twig = bed.parts("shrub", "stem").back().id;
  const auto place = [&] {
    const Address at = bed.plot().find_part(twig).value_or(Address{});
    return bed.plot().bodies[at.body].parts[at.part].solid.centre();
  };
  const Vec start = place();
  bed.edit(fmt::format("[[push]]\npart = {}\nvelocity = [3, 3]", twig));
  bed.run(0.5);
  EXPECT_GT(place().distance(start), 0.2);
  bed.run(15);
  EXPECT_LT(place().distance(start), 0.03);
  EXPECT_FALSE(bed.body("shrub").is_awake);
}

TEST(Plants, SeedsTakeRootAndDifferOnlyIfTheyMutate) {
  const auto genomes = [](double rate) {
    Bed bed(fmt::format("mutation.rate = {}", rate));
    bed.add("clover", "at = [0, 0]\nheadstart = 10");
    bed.run(90);
    EXPECT_GT(std::ranges::count(bed.plot().bodies, Form::plant, &Body::form), 3);
    return bed.plot().strains_in_use().size();
  };
  EXPECT_GT(genomes(2), 2U);
  EXPECT_EQ(genomes(0), 1U);
}

}  // namespace
}  // namespace biotope::garden
