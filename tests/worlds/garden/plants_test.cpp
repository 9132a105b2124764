// Light, chemistry and growth.
#include <gtest/gtest.h>

#include <algorithm>

#include "worlds/garden/test_garden.hpp"

namespace biotope::garden {
namespace {

double glucose_each_second(double degrees, const std::string& more = "") {
  TestGarden garden("concentration.glucose = 1e7\nchemistry.weaning = 1e6\n" + more +
                    "\n[[reactions]]\nname = 'synthesis'\nrate = 0");
  garden.add(panel(degrees), "at = [0, 0]\nheadstart = 30\nfullness = 0.5");
  garden.run(1);
  const double before = garden.stat("glucose");
  garden.run(100);
  return (garden.stat("glucose") - before) / 100;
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
    TestGarden garden = TestGarden::of("garden/twins", overrides);
    garden.run(240);
    return garden.body("sun").volume() / garden.body("shade").volume();
  };
  EXPECT_GE(ratio({}), 2);
  EXPECT_NEAR(std::log(ratio({"place.roof=[]"})), 0, std::log(1.5));
}

TEST(Light, APlantAtARoofsEdgeGrowsOutward) {
  const auto lean = [](const std::string& roof) {
    double total = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
      TestGarden garden("plants.limit = 1\n" + roof, seed);
      garden.add("shrub", fmt::format("at = [0, 0]\nheading = {}", seed));
      garden.run(150);
      total += garden.body("shrub").centre_of_mass().x();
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
    TestGarden garden("plants.limit = 1\n" + roof);
    garden.add("clover", "at = [0, 0]\nheadstart = 10");
    const std::vector<Part> leaves = garden.parts("clover", "leaf");
    garden.run(120);
    std::vector<double> places;
    for (const Part& leaf : leaves) {
      if (!garden.state().find_part(leaf.id)) places.push_back(leaf.solid.centre().x());
    }
    return places;
  };
  const std::vector<double> places = shed("[[place.roof]]\nat = [0.55, 0]\nsize = [1, 0.3]");
  ASSERT_EQ(places.size(), 1U);
  EXPECT_GT(places[0], 0.2);
  EXPECT_TRUE(shed("").empty());
}

TEST(Costs, UpkeepIsPaidBySurfaceAndGrowthByVolume) {
  TestGarden garden;
  garden.add("grub");
  const double first_cube = garden.stat("volume");
  garden.run(20);
  ASSERT_EQ(garden.stat("parts"), 4);
  EXPECT_NEAR(garden.stat("spent_on_growth"), 20 * (garden.stat("volume") - first_cube), 1e-9);

  const double before = garden.stat("spent_on_upkeep");
  garden.run(10);
  const double surface = 6 * 0.18 * 0.18 + 3 * (2 * 0.16 * 0.16 + 4 * 0.16 * 0.35);
  EXPECT_NEAR(garden.stat("spent_on_upkeep") - before, 0.003 * surface * 10, 1e-9);
}

TEST(Chemistry, JoinedPartsBecomeEquallyFullAndNotEquallyRich) {
  const auto gap = [](double diffusion) {
    TestGarden garden(fmt::format("costs.upkeep = 0\nchemistry.diffusion = {}", diffusion));
    garden.add("grub");
    garden.run(30);
    const std::vector<Part>& parts = garden.body("grub").parts;
    EXPECT_GT(parts[0].stock[biosynthate], 3 * parts[1].stock[biosynthate]);
    return parts[0].fullness(biosynthate) - parts[1].fullness(biosynthate);
  };
  EXPECT_NEAR(gap(2), 0, 1e-3);
  EXPECT_GT(gap(0), 0.5);
}

TEST(Chemistry, APlantNeedsSoilAsWellAsLight) {
  const auto made = [](double soil) {
    TestGarden garden(fmt::format("soil.nutrient = {}\nplants.limit = 1", soil));
    garden.add("clover", "at = [0, 0]\nheadstart = 10\nfullness = 0.1");
    const double before = garden.stat("biosynthate");
    garden.run(30);
    return garden.stat("biosynthate") - before;
  };
  EXPECT_GT(made(20), 0.2);
  EXPECT_LT(made(0), 0.05);
}

TEST(Chemistry, WhatCannotPayDiesAndFeedsTheSoil) {
  TestGarden garden("soil.nutrient = 0\nsoil.renewal = 0");
  garden.add("grub", "at = [0, 0]\nheadstart = 10\nfullness = 0");
  const double volume = garden.stat("volume");
  garden.add("grub", "at = [3, 0]\nheadstart = 10\nname = 'fed'");
  garden.run(12);
  EXPECT_EQ(garden.stat("deaths"), 1);
  EXPECT_EQ(garden.state().bodies.size(), 1U);
  double in_the_soil = 0;
  for (const double patch : garden.state().soil.patches) in_the_soil += patch;
  EXPECT_NEAR(in_the_soil, 10 * volume, 1e-9);
}

TEST(Chemistry, TheAuditNoticesWhatCameFromNowhere) {
  TestGarden garden;
  garden.add("clover");
  garden.run(5);
  MemoryState state = garden.saved();
  auto stock = state.get<double>("parts.stock");
  stock[biosynthate] += 1e-5;
  state.put("parts.stock", stock);
  garden.restore(state);
  EXPECT_GT(garden.stat("audit_error"), 1e-6);
}

TEST(Growth, StopsWhereThereIsNoRoom) {
  const auto height = [](const std::string& roof) {
    TestGarden garden(roof);
    garden.add("poppy");
    garden.run(20);
    return garden.parts("poppy", "stalk")[0].bounds.high.y();
  };
  EXPECT_GT(height(""), 0.75);
  EXPECT_NEAR(height("[[place.roof]]\nat = [0, 0]\nheight = 0.4"), 0.36, 0.04);
}

TEST(Growth, StopsAtTheFence) {
  TestGarden garden("ground.size = 2");
  garden.add(panel(0), "at = [-0.5, 0.7]\nheadstart = 30");
  EXPECT_NEAR(garden.body("panel").bounds.high.z(), 0.98, 0.02);
}

TEST(Growth, ARuleKnowsANewLeafsLightFromTheFirst) {
  const auto leaves = [](const std::string& roof) {
    TestGarden garden(roof);
    garden.add(built_in("clover") +
               "[[rules]]\ntissue = 'leaf'\nwhen = 'light < 0.3'\ndo = 'become'\ninto = 'bulb'");
    garden.run(1);
    return std::ranges::count_if(garden.parts("clover", "leaf"),
                                 [](const Part& leaf) { return leaf.depth == 1; });
  };
  EXPECT_EQ(leaves(""), 4);
  EXPECT_EQ(leaves("[[place.roof]]\nat = [0, 0]"), 0);
}

TEST(Growth, APartCanChangeItsTissue) {
  TestGarden garden;
  garden.add(built_in("grub") + "[[rules]]\ntissue = 'trunk'\nwhen = 'age > 10 and depth > 2'\n" +
             "do = 'become'\ninto = 'head'");
  garden.run(9);
  EXPECT_EQ(garden.body("grub").parts[3].kind, TissueKind::flesh);
  garden.run(5);
  EXPECT_EQ(garden.body("grub").parts[3].kind, TissueKind::store);
}

TEST(Plants, BendWhenPushedThenSpringBackAndSleep) {
  TestGarden garden("plants.limit = 1");
  garden.add("shrub", "at = [0, 0]\nheadstart = 30");
  garden.set("growth.speed", "0");
  EXPECT_LT(garden.body("shrub").hinges(), 16U);
  const std::uint64_t twig = garden.parts("shrub", "stem").back().id;
  const auto place = [&] {
    const Address at = garden.state().find_part(twig).value_or(Address{});
    return garden.state().bodies[at.body].parts[at.part].solid.centre();
  };
  const Vec start = place();
  garden.edit(fmt::format("[[push]]\npart = {}\nvelocity = [3, 3]", twig));
  garden.run(0.5);
  EXPECT_GT(place().distance(start), 0.2);
  garden.run(15);
  EXPECT_LT(place().distance(start), 0.03);
  EXPECT_FALSE(garden.body("shrub").is_awake);
}

TEST(Plants, EachOfTheMeadowsHasGrandchildrenIfItHasLight) {
  const auto generations = [](const std::string& species, double light) {
    TestGarden garden(
        fmt::format("ground.size = 6\nplants.limit = 8\nplants.life_span = 300\nmutation.rate = 0\n"
                    "[[reactions]]\nname = 'photosynthesis'\nrate = {}",
                    light));
    garden.add(species, "at = [0, 0]\nheadstart = 10\nfullness = 0.1");
    garden.run(600);
    std::uint64_t most = 0;
    for (const GardenBody& body : garden.state().bodies) most = std::max(most, body.generation);
    return most;
  };
  for (const char* species : {"clover", "poppy", "shrub"}) {
    EXPECT_GE(generations(species, 4), 2U) << species;
    EXPECT_EQ(generations(species, 0), 0U) << species;
  }
}

TEST(Plants, SeedsTakeRootAndDifferOnlyIfTheyMutate) {
  const auto genomes = [](double rate) {
    TestGarden garden(fmt::format("mutation.rate = {}", rate));
    garden.add("clover", "at = [0, 0]\nheadstart = 10");
    garden.run(90);
    EXPECT_GT(std::ranges::count(garden.state().bodies, BodyForm::plant, &GardenBody::form), 3);
    return garden.state().strains_in_use().size();
  };
  EXPECT_GT(genomes(2), 2U);
  EXPECT_EQ(genomes(0), 1U);
}

}  // namespace
}  // namespace biotope::garden
