#include "test_herd.hpp"

namespace biotope::herd {
namespace {

constexpr const char* wall_ahead = "place.obstacle = [{at = [100, 30], to = [100, 70]}]\n";

TEST(Straight, KeepsItsLineAtTopSpeed) {
  EXPECT_EQ(TestHerd::of_one("straight").walk(100).back(), (Point{130, 50}));
  EXPECT_EQ(TestHerd::of_one("").walk(100).back(), (Point{80, 50}));
}

TEST(Round, WalksACircleAgainAndAgain) {
  const auto roundness = [](const std::vector<Point>& path) {
    Point centre;
    for (const Point at : path) centre = centre + 1.0 / static_cast<double>(path.size()) * at;
    const auto [nearest, furthest] =
        std::ranges::minmax(path, {}, [&](Point at) { return length(at - centre); });
    return length(nearest - centre) / length(furthest - centre);
  };
  const std::vector<Point> path = TestHerd::of_one("round").walk(450);
  EXPECT_GT(roundness(path), 0.9);
  EXPECT_LT(length(path[449] - path[89]), 1);
  EXPECT_LT(roundness(TestHerd::of_one("random").walk(450)), 0.5);
}

TEST(Random, EndsUpInEveryDirectionAndSpreadsWithTheRootOfTime) {
  const auto spread_after = [](const char* behaviour, std::uint64_t steps) {
    TestHerd herd(fmt::format(R"(world = "herd"
      map = {{width = 2000, height = 2000}}
      species = [{{name = "a", behaviours = "{}"}}]
      founders = [{{species = "a", count = 100, at = [1000, 1000]}}])",
                              behaviour));
    herd.run(steps);
    double sum = 0;
    Point mean;
    for (const Beast& it : herd.state().beasts) {
      sum += length(place_of(it.looks) - Point{1000, 1000});
      mean = mean + place_of(it.looks) - Point{1000, 1000};
    }
    EXPECT_LT(length(mean), 0.3 * sum);
    return sum;
  };
  EXPECT_NEAR(spread_after("random", 1600) / spread_after("random", 400), 2, 0.4);
  EXPECT_NEAR(spread_after("straight", 1600) / spread_after("straight", 400), 4, 0.1);
}

TEST(Avoid, KeepsWellAwayFromWallsAndTheEdge) {
  const auto closest_shave = [](const char* behaviours) {
    TestHerd herd = TestHerd::of_one(behaviours, wall_ahead);
    const Terrain& terrain = herd.state().terrain;
    double closest = 1e9;
    for (const Point at : herd.walk(3000))
      closest =
          std::min({closest, terrain.distance_to_edge(at), terrain.obstacles()[0].distance_to(at)});
    return closest - herd.beast().size;
  };
  EXPECT_GT(closest_shave("straight, avoid 2"), 0.5);
  EXPECT_LT(closest_shave("straight"), 0.1);
  EXPECT_GE(closest_shave("straight"), 0);
}

TEST(MapTarget, GetsOutOfAUThatOpensTowardItAndOutOfOneWithinAnother) {
  const auto arrives = [](const char* behaviours, const std::string& more) {
    TestHerd herd = TestHerd::of_one(behaviours, R"(place.target = [{at = [145, 50]}]
      place.obstacle = [{at = [90, 35], to = [120, 35]}, {at = [120, 35], to = [120, 65]},
                        {at = [120, 65], to = [90, 65]}, )" +
                                                     more + "]");
    herd.run(1500);
    return herd.stat("arrived") == 1 && length(herd.at() - Point{145, 50}) <= 6;
  };
  EXPECT_TRUE(arrives("target", ""));
  EXPECT_TRUE(arrives("target 3, avoid 0.3", ""));
  EXPECT_TRUE(arrives("target", "{at = [90, 35], to = [90, 45]}, {at = [90, 65], to = [90, 55]}"));
  EXPECT_TRUE(arrives("target",
                      "{at = [100, 44], to = [112, 44]}, {at = [112, 44], to = [112, 56]},"
                      "{at = [112, 56], to = [100, 56]}"));
  EXPECT_FALSE(arrives("straight", ""));
}

TEST(MapTarget, NearlyAllArriveOverTwentyFieldsAndNoneIsEverInAnObstacle) {
  const auto arrivals = [](const std::string& lines, std::uint64_t seed) {
    TestHerd herd("base = 'herd/target'\n" + lines, seed);
    EXPECT_GE(herd.state().terrain.obstacles().size(), 8 * 3 + 15U);
    for (int step = 0; step < 1200 && herd.stat("arrived") < 50; ++step) {
      herd.run(1);
      if (herd.stat("inside_obstacle") > 0) ADD_FAILURE() << seed << ", step " << step;
    }
    return herd.stat("arrived");
  };
  std::int64_t arrived = 0;
  for (std::uint64_t seed = 501; seed <= 520; ++seed) arrived += arrivals("", seed);
  fmt::print("{} of 1000 arrived\n", arrived);
  EXPECT_GE(arrived, 950);
  EXPECT_LT(arrivals("species = [{name = 'pilgrim', behaviours = 'random, avoid'}]", 501), 25);
}

TEST(MapTarget, InTurnABeastGoesRoundItsTargetsAndOtherwiseStaysAtTheNearest) {
  const auto visits = [](const std::string& lines) {
    TestHerd herd = TestHerd::of_one(
        "target", lines + "place.target = [{at = [120, 50]}, {at = [70, 50]}, {at = [90, 80]}]");
    std::string order;
    for (int leg = 0; leg < 6; ++leg) {
      herd.restore(herd.saved());
      for (const Point at : herd.walk(75)) {
        for (const MapTarget& it : herd.state().targets) {
          const std::string id = std::to_string(it.id);
          if (length(it.at - at) <= it.radius && !order.ends_with(id)) order += id;
        }
      }
    }
    return order;
  };
  EXPECT_THAT(visits("targets.in_turn = true\n"), testing::StartsWith("12312"));
  EXPECT_EQ(visits(""), "2");
}

// experiments/herd-lasting.sh watches every scenario for longer, on more seeds.
TEST(Mixed, EverySpeciesLastsWhileTheHuntGoesOn) {
  TestHerd herd("base = 'herd/mixed'", 501);
  herd.run(3000);
  const std::int64_t kills = herd.stat("kills");
  herd.run(1000);
  EXPECT_EQ(herd.stat("species"), 7);
  EXPECT_GT(herd.stat("beasts"), 140);
  EXPECT_GT(herd.stat("kills"), kills + 20);
}

TEST(Flock, KeepsTogetherAndOutlivesItsLeader) {
  for (std::uint64_t seed = 501; seed <= 505; ++seed) {
    TestHerd herd("base = 'herd/flock'", seed);
    for (std::uint64_t leader = 1; leader <= 3; ++leader) {
      herd.run(300);
      double alignment = 0;
      for (int look = 0; look < 10; ++look) {
        herd.run(50);
        EXPECT_EQ(herd.stat("leaders"), 1) << seed;
        // Scattered over this map they would be 68 m from it.
        EXPECT_LT(herd.stat<double>("mean_leader_distance"), 20) << seed;
        alignment += herd.stat<double>("alignment") / 10;
      }
      EXPECT_GT(alignment, 0.8) << seed;
      EXPECT_EQ(herd.beast(60).banner.leader, leader);
      herd.edit(fmt::format("[[remove]]\nthings = 'beast {}'", leader));
    }
  }
  TestHerd loners("base = 'herd/flock'\nspecies = [{name = 'starling'}]");
  loners.run(800);
  EXPECT_LT(loners.stat<double>("alignment"), 0.4);
}

TestHerd hunt(const char* hunter, const char* prey, int prey_count) {
  TestHerd herd(fmt::format(R"(world = "herd"
    map = {{width = 50, height = 50}}
    species = [{{name = "hunter", behaviours = "{} 4, random, avoid"}},
               {{name = "prey", behaviours = "{}, avoid", speed = 0.3}}]
    founders = [{{species = "hunter", count = 6}}, {{species = "prey", count = {}}}])",
                            hunter, prey, prey_count));
  herd.run(2000);
  return herd;
}

TEST(Predator, SparesItsKinEatsAndGrows) {
  const TestHerd herd = hunt("predator", "random", 20);
  EXPECT_EQ(herd.stat("kills"), 20);
  EXPECT_EQ(herd.stat("kin_kills"), 0);
  EXPECT_EQ(herd.living("hunter"), 6);
  EXPECT_GT(herd.stat<double>("mean_size"), 0.75);
  EXPECT_EQ(herd.state().beasts.size(), 6U);
  EXPECT_DOUBLE_EQ(hunt("predator", "random", 0).stat<double>("mean_size"), 0.6);
  EXPECT_EQ(hunt("straight", "random", 20).stat("kills"), 0);
}

TEST(Psycho, SparesNobody) {
  const TestHerd herd = hunt("psycho", "random", 5);
  EXPECT_EQ(herd.stat("beasts"), 1);
  EXPECT_EQ(herd.stat("kin_kills"), 5);
  EXPECT_EQ(herd.stat("kills"), 10);
}

TEST(Flee, KeepsPreyAliveForLonger) {
  const auto kills = [](const std::string& behaviours) {
    TestHerd herd(
        "base = 'herd/savanna'\nevolution.enabled = false\nchange.species = [{name = "
        "'gazelle', speed = 0.7, frame = 340, behaviours = '" +
        behaviours + "'}]");
    herd.run(600);
    return herd.stat("kills");
  };
  EXPECT_LT(3 * kills("flee 4, random, avoid"), kills("random, avoid"));
}

TEST(Graze, FindsGrassWhereOneThatStandsStarves) {
  const auto energy = [](const char* behaviours) {
    TestHerd herd(fmt::format(R"(world = "herd"
      evolution = {{enabled = true, birth_gap = 5000}}
      species = [{{name = "a", behaviours = "{}", grazes = true}}]
      founders = [{{species = "a", at = [80, 50]}}])",
                              behaviours));
    herd.run(1900);
    return herd.stat("starved") == 1 ? 0 : herd.state().beasts.at(0).energy;
  };
  EXPECT_GT(energy("graze"), 1);
  EXPECT_LT(energy(""), 0.5);
}

TEST(Sight, AHunterChasesOnlyWhatIsInItsFrameAndNotHidden) {
  const auto stirs = [](const char* prey_at, const char* lines) {
    TestHerd herd(fmt::format(R"(world = "herd"
      species = [{{name = "cat", behaviours = "predator"}}, {{name = "mouse", behaviours = ""}}]
      founders = [{{species = "cat", at = [80, 50], heading = 0}}, {{species = "mouse", at = {}}}]
      {})",
                              prey_at, lines));
    return herd.walk(5).back() != Point{80, 50};
  };
  EXPECT_TRUE(stirs("[91, 50]", ""));
  EXPECT_TRUE(stirs("[77, 56]", ""));
  EXPECT_FALSE(stirs("[93, 50]", ""));
  EXPECT_FALSE(stirs("[76, 56]", ""));
  EXPECT_FALSE(
      stirs("[91, 50]", "place.obstacle = [{at = [85, 49], to = [85, 51], radius = 0.1}]"));
  EXPECT_TRUE(stirs("[91, 50]", "place.obstacle = [{at = [85, 51], to = [85, 55], radius = 0.1}]"));
}

std::string species_after(std::uint64_t steps, const std::string& lines, std::uint64_t seed) {
  TestHerd savanna("base = 'herd/savanna'\n" + lines, seed, 2);
  savanna.run(steps);
  EXPECT_EQ(savanna.stat("species"), 2) << seed;
  const std::string both = savanna.exported("species");
  return both.substr(0, both.rfind("[[species]]"));
}

/// In steps, up to 1,500, among the founding lions. Nothing breeds.
double mean_life(const std::string& gazelle) {
  const std::string founders = TestHerd("base = 'herd/savanna'").exported("species");
  TestHerd arena("base = 'herd/savanna'\nevolution.birth_gap = 10000\n" + gazelle +
                 founders.substr(founders.rfind("[[species]]")));
  double life = 0;
  for (int look = 0; look < 30; ++look) {
    arena.run(50);
    life += 50.0 * static_cast<double>(arena.living("gazelle")) / 300;
  }
  return life;
}

TEST(Savanna, EvolvedPreyOutliveTheirAncestors) {
  const double ancestors = mean_life(species_after(0, "", 501));
  const double evolved = mean_life(species_after(10'000, "", 501));
  fmt::print("ancestors live {:.0f} steps, and their descendants {:.0f}\n", ancestors, evolved);
  EXPECT_GT(evolved, 1.3 * ancestors);
  EXPECT_EQ(mean_life(species_after(1000, "evolution.mutation = 0", 501)), ancestors);
}

}  // namespace
}  // namespace biotope::herd
