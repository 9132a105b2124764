// Breeding bodies and nerves from a cube.
#include <gtest/gtest.h>

#include <algorithm>

#include "garden/breeding/measures.hpp"
#include "worlds/garden/test_garden.hpp"

namespace biotope::garden {
namespace {

/// Small and short, with one trial for each generation.
TestGarden small_breeding(const std::string& scenario, std::vector<std::string> overrides) {
  overrides.insert(overrides.begin(),
                   {"ground.size=30", "breed.seconds=1", "breed.recheck=1", "breed.population=1"});
  return TestGarden::of(scenario, overrides);
}

TEST(Creatures, ACubeGetsHingedLimbsOnlyWithMutation) {
  const auto hinged = [](const std::string& rate) {
    TestGarden garden = small_breeding("garden/creatures", {"breed.population=6", rate});
    EXPECT_EQ(garden.stat("parts"), 6);
    garden.run(2);
    EXPECT_EQ(garden.stat("champion_parts"), 1);
    EXPECT_NEAR(garden.stat("champion_size"), 0.2 * std::sqrt(3), 1e-9);
    return std::ranges::count_if(garden.state().bodies,
                                 [](const GardenBody& body) { return body.hinges() > 0; });
  };
  EXPECT_EQ(hinged("mutation.rate=6"), 5);
  EXPECT_EQ(hinged("mutation.rate=0"), 0);
}

TEST(Creatures, OnlyFinalistsRunASecondTrial) {
  const auto in_second_trial = [](const std::string& finalists) {
    TestGarden garden = small_breeding(
        "garden/breed", {"breed.population=4", "breed.recheck=2", "breed.headstart=4", finalists});
    garden.run(2);
    return garden.stat("animals");
  };
  EXPECT_EQ(in_second_trial("breed.finalists=0.25"), 1);
  EXPECT_EQ(in_second_trial("breed.finalists=1"), 4);
}

TEST(Creatures, TheStrokeMeterGivesASinesAmplitudeAndFrequency) {
  TestGarden garden;
  garden.add("cube");
  const auto measured = [&](double amplitude, double frequency) {
    GardenBody body = garden.body("creature");
    Part& part = body.parts.front();
    const double pace = 2 * pi * frequency;
    StrokeMeter meter;
    for (int step = 0; step < 120; ++step) {
      part.signals[static_cast<std::size_t>(Sensor::spin)] = part.rate;
      part.rate = amplitude * pace * std::sin(pace * step * step_seconds);
      meter.watch(body);
    }
    return meter;
  };
  EXPECT_NEAR(measured(0.6, 2).stroke(), 0.6, 0.01);
  EXPECT_NEAR(measured(0.6, 2).tempo(), 2, 0.05);
  EXPECT_NEAR(measured(0.05, 10).stroke(), 0.05, 0.005);
  EXPECT_EQ(measured(0, 2).stroke(), 0);
}

TEST(Creatures, AChaserCatchesMovingFoodOnlyIfItSeesIt) {
  const auto catches = [](const std::string& sight) {
    TestGarden garden = small_breeding(
        "garden/chasers",
        {"breed.genome=beetle", "animals.parts=100", "breed.seconds=14", "breed.food_seconds=14",
         "breed.food_distance=1.5", "breed.food_speed=0.1", sight});
    const Vec first = garden.body("food").position;
    garden.run(0.5);
    EXPECT_NEAR(garden.body("food").position.distance(first), 0.05, 1e-6);
    garden.run(14.5);
    return garden.stat("champion_catches");
  };
  EXPECT_GT(catches("brain.sight=8"), catches("brain.sight=0"));
}

TEST(Creatures, BaitDoesNotRot) {
  TestGarden garden = small_breeding("garden/chasers", {"litter.seconds=0"});
  garden.run(0.9);
  EXPECT_EQ(garden.body("food").parts.size(), 1U);
}

TEST(Creatures, APopulationThatIsBredIsAtNoLimit) {
  const TestGarden bred = small_breeding("garden/breed", {"breed.population=3", "animals.limit=2"});
  EXPECT_EQ(bred.stat("limits_reached"), 0);
  TestGarden wild("animals.limit = 1");
  wild.add("grub");
  EXPECT_EQ(wild.stat("limits_reached"), 1);
}

TEST(Creatures, InAHeadstartHeightCountsFromTheGround) {
  const auto parts_if = [](const std::string& condition) {
    TestGarden garden;
    garden.add(built_in("grub", "depth < 3", "depth < 3 and " + condition), "headstart = 10");
    return garden.body("grub").parts.size();
  };
  EXPECT_EQ(parts_if("height < 0.5"), 4U);
  EXPECT_EQ(parts_if("height > 0.5"), 2U);
}

TEST(Creatures, AChaseGoesOnAcrossASave) {
  const std::vector<std::string> keys = {"breed.population=3", "breed.recheck=2",
                                         "breed.food_seconds=1"};
  TestGarden reference = small_breeding("garden/chasers", keys);
  reference.run(8.5);
  TestGarden resumed = small_breeding("garden/chasers", keys);
  for (int leg = 0; leg < 5; ++leg) {
    resumed.run(1.7);
    resumed.restore(resumed.saved());
  }
  EXPECT_EQ(reference.stat("bred_generations"), 2);
  EXPECT_EQ(first_difference(reference.saved(), resumed.saved()), "");
}

}  // namespace
}  // namespace biotope::garden
