// Physics, water, nerves, brains and mouths.
#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "core/scenario/scenario_file.hpp"
#include "garden/garden.hpp"
#include "worlds/garden/test_garden.hpp"

namespace biotope::garden {
namespace {

const std::string flood = "ground.size = 40\nwater.level = 3\n";
const std::string grown = "at = [0, 0]\nheadstart = 30\n";

TEST(Physics, ALegWeighsFourAndAHalfGrams) {
  TestGarden garden;
  garden.add("centipede", grown);
  const Part leg = garden.parts("centipede", "leg")[0];
  EXPECT_LT(leg.size.distance({0.11, 0.11, 0.37}), 1e-9);
  const std::vector<Fact> facts =
      garden.world().inspector().inspect({"part", leg.id}).value_or(Inspection{}).facts;
  EXPECT_EQ(std::ranges::find(facts, "mass", &Fact::name)->value, "4.477 g");
}

TEST(Physics, AThrashingBodyInEmptySpaceGoesNowhere) {
  for (const std::string name : {"eel", "beetle"}) {
    TestGarden garden("physics.gravity = 0\nanimals.limit = 1");
    garden.add(name, grown + "height = 5");
    const Vec start = garden.body(name).centre_of_mass();
    garden.run(10);
    EXPECT_GT(garden.stat("joules"), 0.5) << name;
    EXPECT_LT(garden.body(name).centre_of_mass().distance(start), 0.001) << name;

    garden.edit(
        fmt::format("[[push]]\npart = {}\nvelocity = [1, 0]", garden.body(name).parts[0].id));
    garden.run(1);
    EXPECT_NEAR(garden.distance_in(2, name), 2, 1e-6) << name;
  }
}

TEST(Physics, ABodyThatBlowsUpIsRemovedAndReportedAndTheRestGoOn) {
  TestGarden garden("physics.top_speed = 10\nanimals.limit = 1");
  garden.add("grub", "at = [3, 0]\nheight = 20\nname = 'meteor'");
  garden.add("beetle", grown);
  while (garden.world().events().empty() && garden.stat("time") < 3) garden.world().step();
  EXPECT_EQ(garden.world().events(),
            Words{"animal 1 (meteor) passed physics.top_speed, and was removed"});
  EXPECT_GT(garden.distance_in(3, "beetle"), 0.3);
  EXPECT_EQ(garden.stat("blown_up"), 1);
  EXPECT_EQ(garden.stat("animals"), 1);
}

TEST(Physics, SmallThingsLandOnAThinRoof) {
  TestGarden garden("[[place.roof]]\nat = [0, 0]\nsize = [4, 2]\nheight = 1");
  for (int number = 1; number <= 12; ++number) {
    garden.edit(fmt::format(
        "[[place.box]]\nat = [{}, 0]\nheight = {}\nwidth = 0.05\nlength = 0.05\nthickness = 0.05",
        0.3 * number - 1.5, 1 + 0.4 * number));
  }
  garden.run(2);
  for (const GardenBody& body : garden.state().bodies)
    EXPECT_EQ(body.position.y() > 0.9, body.position.x() < 2) << body.id;
}

TEST(Physics, AChangeOfTissueDoesNoWork) {
  TestGarden garden("muscles.strength = 0");
  garden.add(R"(species = "snapper"
kingdom = "animal"
tissues = [{name = "base", kind = "store", size = 0.3},
           {name = "slack", kind = "flesh", hinge = "pitch", stop = 1.5},
           {name = "tight", kind = "flesh", hinge = "pitch", stop = 0.05}]
rules = [{tissue = "base", when = "children < 1", do = "bud", into = "slack"},
         {tissue = "slack", do = "lengthen", length = 0.5},
         {tissue = "slack", when = "length > 0.49", do = "become", into = "tight"},
         {tissue = "tight", do = "become", into = "slack"}]
)",
             grown);
  garden.run(2);
  EXPECT_LT(garden.distance_in(20, "snapper"), 0.01);
}

TEST(Water, ABoxFloatsAsDeepAsItsDensitySays) {
  for (const double share : {0.25, 0.5, 0.75}) {
    TestGarden garden(flood + "[[place.box]]\nname = 'box'\nat = [0, 0]\nwidth = 1\nlength = 1\n" +
                      fmt::format("height = 0.5\ndensity = {}", 1.3 * share));
    garden.run(20);
    double under = 0;
    for (int look = 0; look < 50; ++look) {
      garden.run(0.1);
      under += (3 - garden.body("box").position.y() + 0.2) / 0.4 / 50;
    }
    EXPECT_NEAR(under, share, 0.03 * share);
  }
}

TEST(Water, InThePondTheRaftRightsItselfAndTheStoneSinks) {
  TestGarden garden = TestGarden::of("garden/pond", {"founders=[]"});
  const auto uprightness = [&] { return garden.body("raft").parts[0].solid.axis(1).y(); };
  EXPECT_LT(uprightness(), 0.6);
  garden.run(10);
  EXPECT_GT(uprightness(), 0.995);
  EXPECT_EQ(garden.body("stone").parts[0].wet, 1);
}

TEST(Water, APaddlerMovesAndStopsWithItsNervesCut) {
  TestGarden garden(flood);
  garden.add("eel", grown);
  const double swum = garden.distance_in(10, "eel");
  EXPECT_GT(swum, 1);
  garden.set("nerves.enabled", "false");
  garden.run(30);
  EXPECT_LT(garden.distance_in(10, "eel"), swum / 10);

  TestGarden without_drag(flood + "water.drag = 0");
  without_drag.add("eel", grown);
  EXPECT_LT(without_drag.distance_in(10, "eel"), 0.001);
}

TEST(Walking, TheCentipedeGrowsFromOneCubeAndWalksByTouch) {
  TestGarden garden = TestGarden::of("garden/centipede");
  EXPECT_EQ(garden.stat("parts"), 1);
  EXPECT_LE(garden.body("centipede").genome().rules.size(), 7U);
  garden.run(30);
  const std::vector<Part> segments = garden.parts("centipede", "segment");
  EXPECT_GE(segments.size(), 8U);
  double length = 0.28 + 0.14;
  for (const Part& segment : segments) length += segment.size.z();

  const MemoryState adult = garden.saved();
  const double walked = garden.distance_in(60, "centipede");
  EXPECT_GE(walked, 5 * length);
  garden.restore(adult);
  garden.set("nerves.touch", "false");
  EXPECT_LT(garden.distance_in(60, "centipede"), length);
}

TEST(Walking, WithItsSensorsFrozenEveryNeuronSettlesUnlessItTires) {
  // Frozen sensors look like a caught leg, which the beetle's `tired` must keep trying to free.
  struct Animal {
    std::string name;
    std::string genome;
    double seconds_to_settle;  // The beetle has neurons with a memory, which must fade.
    bool tires;
  };
  for (const Animal& animal : {Animal{"centipede", "centipede", 2, false},
                               {"eel", "eel", 2, false},
                               {"beetle", built_in("beetle", " - 1.5 * tired", ""), 12, false},
                               {"beetle", "beetle", 12, true}}) {
    const std::string& name = animal.name;
    TestGarden garden("ground.size = 40\nanimals.limit = 1");
    garden.add(animal.genome, grown);
    const auto greatest_change = [&] {
      const std::vector<Part> before = garden.body(name).parts;
      double change = 0;
      for (int step = 0; step < 120; ++step) {
        garden.world().step();
        for (std::size_t at = 0; at < before.size(); ++at) {
          const std::vector<double>& now = garden.body(name).parts[at].signals;
          for (std::size_t signal = sensor_count; signal < now.size(); ++signal)
            change = std::max(change, std::abs(now[signal] - before[at].signals[signal]));
        }
      }
      return change;
    };
    garden.run(2);
    EXPECT_GE(greatest_change(), 1) << name;
    garden.set("nerves.frozen", "true");
    garden.run(animal.seconds_to_settle);
    if (animal.tires) {
      EXPECT_GE(greatest_change(), 1) << name;
    } else {
      EXPECT_LT(greatest_change(), 1e-9) << name;
    }
  }
}

TEST(Nerves, ASignalPassesOneNeuronInEachStep) {
  TestGarden garden;
  garden.add(R"(species = "chain"
kingdom = "animal"
tissues = [{name = "cube", kind = "store"}]
neurons = [{tissue = "cube", name = "a", inputs = 1}, {tissue = "cube", name = "b", inputs = "a"},
           {tissue = "cube", name = "c", inputs = "b"}]
)");
  for (int step = 1; step <= 3; ++step) {
    garden.world().step();
    const std::vector<double>& signals = garden.body("chain").parts[0].signals;
    EXPECT_EQ(signals[sensor_count] + signals[sensor_count + 1] + signals[sensor_count + 2], step);
  }
}

TEST(Costs, MotionCostsATenthOfAGlucoseForEachJoule) {
  TestGarden garden(flood + "[[reactions]]\nname = 'synthesis'\nrate = 0");
  garden.add("eel", grown);
  const double before = garden.stat("glucose");
  double joules = 0;
  for (int step = 0; step < 300; ++step) {
    garden.world().step();
    for (const Part& part : garden.body("eel").parts)
      joules += std::abs(part.torque * part.rate) / 60;
  }
  ASSERT_GT(joules, 0.1);
  EXPECT_NEAR(before - garden.stat("glucose"), 0.1 * joules, 1e-9);
}

TEST(Costs, AStarvedJointGetsTheShareOfItsTorqueThatItPaidFor) {
  TestGarden garden("physics.gravity = 0\nchemistry.diffusion = 0");
  garden.add(R"(species = "arm"
kingdom = "animal"
tissues = [{name = "base", kind = "store"}, {name = "arm", kind = "flesh", hinge = "yaw", target = 0.5}]
rules = [{tissue = "base", do = "bud", into = "arm"}]
)",
             grown + "height = 1\nfullness = 0.1");
  const MemoryState fed = garden.saved();
  const auto torque_with = [&](double sugar) {
    MemoryState state = fed;
    auto stock = state.get<double>("parts.stock");
    stock[chemicals.size() + glucose] = sugar;
    state.put("parts.stock", stock);
    garden.restore(state);
    garden.world().step();
    return garden.body("arm").parts[1].torque;
  };
  const double full = torque_with(0.1);
  const double price = garden.stat("spent_on_motion");
  ASSERT_GT(full, 0);
  for (const double share : {0.0, 0.25, 0.5, 0.9})
    EXPECT_NEAR(torque_with(share * price), share * full, 1e-6 * full);
  EXPECT_DOUBLE_EQ(torque_with(2 * price), full);
}

int meals_in_ten(const std::string& walker, double side) {
  int meals = 0;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    TestGarden garden("ground.size = 24\nground.hills = 0.2\nanimals.limit = 1\nplants.limit = 1",
                      seed);
    garden.add(walker, grown + "fullness = 0.2");
    garden.add("clover", fmt::format("at = [{}, 0]\nheadstart = 10", 3 * side));
    while (garden.stat("eaten") < 0.1 && garden.stat("time") < 30) garden.run(1);
    meals += garden.stat("eaten") >= 0.1 ? 1 : 0;
  }
  return meals;
}

TEST(Deaths, APlantInTheDarkHasStarvedUnlessSomethingWasFeedingOnIt) {
  const auto end_of_a_clover = [](bool is_grazed) {
    TestGarden garden(
        "animals.limit = 1\nplants.limit = 1\nmouths.reach = 1\n"
        "[[place.roof]]\nat = [0, 0]\nsize = [20, 20]\nheight = 3");
    garden.add("clover", "at = [0.4, 0]\nfullness = 0.05");
    if (is_grazed) garden.add("beetle", "at = [0, 0]");
    const ObjectId root = {"part", garden.body("clover").parts[0].id};
    const WorldInspector& inspector = garden.world().inspector();
    EXPECT_EQ(inspector.organism_of(root).size(), garden.body("clover").parts.size());
    while (!inspector.organism_of(root).empty() && garden.stat("time") < 200) garden.world().step();
    return inspector.death_of(root).value_or(Death{"It lives."});
  };
  EXPECT_EQ(end_of_a_clover(false).cause, "It starved.");
  const Death eaten = end_of_a_clover(true);
  EXPECT_THAT(eaten.cause, testing::StartsWith("It was eaten by beetle"));
  EXPECT_TRUE(eaten.killer.has_value());
}

TEST(Brain, AHungryWalkerReachesAPlantOnEitherSide) {
  EXPECT_GE(meals_in_ten("beetle", 1), 8);
  EXPECT_GE(meals_in_ten("beetle", -1), 8);
  EXPECT_LE(meals_in_ten(built_in("beetle", "hunger + 0.1", "0"), 1), 2);
}

TEST(Brain, ChoosesTheStrongestUrgeThatItCanSeeToAndMovesNothing) {
  const auto goal = [](const std::string& urges) {
    TestGarden garden("pond = {radius = 2, at = [-4, 0]}\n[[place.roof]]\nat = [0, 0]");
    garden.add(built_in("grub") + "[brain]\n" + urges + "\n", grown + "fullness = 0.3");
    garden.add("clover", "at = [0, 3]\nheadstart = 10");
    garden.add(built_in("beetle", "kingdom", "diet = 'animals'\nkingdom"),
               "at = [5, 0]\nheadstart = 9");
    garden.run(0.5);
    EXPECT_LT(garden.distance_in(0.5, "grub"), 0.001);
    return garden.body("grub").goal;
  };
  EXPECT_EQ(goal("food = 'hunger'\nwater = 0.5"), BrainGoal::food);
  EXPECT_EQ(goal("food = 'hunger'\nwater = 'dryness'"), BrainGoal::water);
  EXPECT_EQ(goal("food = 'hunger'\nlight = 'darkness'"), BrainGoal::light);
  EXPECT_EQ(goal("food = 'hunger'\nthreat = '5 * danger'"), BrainGoal::threat);
  EXPECT_EQ(goal("food = 'hunger - 0.9'"), BrainGoal::nothing);
}

TEST(Mouths, ThePlantLosesExactlyWhatTheWalkerGains) {
  for (const std::string diet : {"plants", "animals"}) {
    TestGarden garden(R"(costs = {upkeep = 0, motion = 0, growth = 0}
animals.limit = 1
plants.limit = 1
reactions = [{name = "photosynthesis", rate = 0}, {name = "uptake", rate = 0}, {name = "synthesis", rate = 0}])");
    garden.add(built_in("beetle", "kingdom", "diet = '" + diet + "'\nkingdom"),
               grown + "fullness = 0.1");
    garden.add("clover", "at = [0, 1]\nheadstart = 10");
    const GardenBody walker = garden.body("beetle");
    const GardenBody plant = garden.body("clover");
    garden.run(5);
    for (const Chemical chemical : chemicals) {
      const double gain = stock_of(garden.body("beetle"), chemical) - stock_of(walker, chemical);
      EXPECT_NEAR(gain, stock_of(plant, chemical) - stock_of(garden.body("clover"), chemical),
                  1e-12);
      EXPECT_EQ(gain > 1e-3, diet == "plants");
    }
  }
}

TEST(Grafts, ALimbWalksByItsOwnReflexOnABodyWithNoNerves) {
  TestGarden garden = TestGarden::of("garden/graft");
  garden.run(3);
  EXPECT_EQ(garden.parts("host", "leg").size(), 6U);
  const MemoryState grafted = garden.saved();
  EXPECT_GT(garden.distance_in(10, "host"), 2);
  EXPECT_LT(garden.distance_in(2, "twin"), 0.001);
  garden.restore(grafted);
  garden.set("nerves.touch", "false");
  EXPECT_LT(garden.distance_in(10, "host"), 0.4);
}

TEST(Eggs, HatchRightWayUp) {
  TestGarden garden("ground.size = 40\nmutation.rate = 0\nanimals.limit = 12");
  garden.add("beetle", grown + "count = 4\nspread = 15");
  garden.run(25);
  int hatched = 0;
  for (const GardenBody& body : garden.state().bodies) {
    if (body.generation == 0 || body.parts.size() < 10) continue;
    ++hatched;
    EXPECT_GT(body.parts[0].solid.axis(1).y(), 0.5);
  }
  EXPECT_GE(hatched, 6);
}

TEST(Breeding, GrowingIsNoWayToTravel) {
  TestGarden garden = TestGarden::of(
      "garden/breed", {"breed.genome=grub", "breed.headstart=0", "breed.population=1"});
  garden.run(12);
  EXPECT_LT(garden.stat("best_distance"), 0.001);
}

TEST(Breeding, InARaceTheHopelessDropOutAndItGoesOnAcrossASave) {
  const auto racing = [](const std::string& heats) {
    return TestGarden::of("garden/breed",
                          {"breed.seconds=1", "breed.population=8", "breed.recheck=1", heats});
  };
  TestGarden garden = racing("breed.heats=4");
  garden.run(2.5);
  EXPECT_EQ(garden.stat("animals"), 5);
  MemoryState saved;
  garden.world().save(saved);
  const Scenario scenario =
      load_scenario("garden/breed", std::vector{kind()},
                    {"breed.seconds=1", "breed.population=8", "breed.recheck=1", "breed.heats=4"});
  const auto resumed = kind().restore(scenario, saved, {});
  garden.run(7);
  resumed->run_to(garden.world().step_count());
  EXPECT_EQ(resumed->hash(), garden.world().hash());
  EXPECT_GT(garden.stat("best_distance"), 0);
  TestGarden plain = racing("breed.heats=1");
  plain.run(2.5);
  EXPECT_EQ(plain.stat("animals"), 8);
}

TEST(Breeding, GaitsImproveOnlyWithMutation) {
  const auto gain = [](const std::string& rate) {
    TestGarden garden = TestGarden::of(
        "garden/breed",
        {"breed.seconds=2", "breed.population=12", "breed.scramble=0.5", "breed.recheck=1", rate});
    garden.run(3);
    const double first = garden.stat("best_distance");
    garden.run(3 * 15);
    std::ostringstream champion;
    garden.world().write_export("champion", champion);
    EXPECT_EQ(parse_genome({"champion", champion.str()}).species, "crawler");
    return garden.stat("best_distance") / first;
  };
  const double bred = gain("mutation.rate=3");
  EXPECT_GT(bred, 3);
  EXPECT_LT(gain("mutation.rate=0"), bred / 2);
}

}  // namespace
}  // namespace biotope::garden
