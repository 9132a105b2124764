#include "paddock.hpp"

namespace biotope::herd {
namespace {

/// Votes the same in every step.
class Fixed final : public Behaviour {
 public:
  Fixed(std::vector<double> weights, double speed) : weights_(std::move(weights)), speed_(speed) {}
  bool advise(Senses& /*senses*/, Memory& /*memory*/, Vote& vote) const override {
    std::ranges::copy(weights_, vote.weights.begin());
    std::ranges::fill(vote.speeds, speed_);
    return !weights_.empty();
  }

 private:
  std::vector<double> weights_;
  double speed_;
};

/// The ways are at -60, -30, 0, 30 and 60 degrees.
Paddock voting(const std::string& mix, double turn = 90) {
  registry().add("right", std::make_shared<Fixed>(std::vector{1.0, 0.8, 0.1, 0.0, 0.0}, 1));
  registry().add("left", std::make_shared<Fixed>(std::vector{0.0, 0.3, 0.4, 0.7, 0.9}, 0.25));
  registry().add("either", std::make_shared<Fixed>(std::vector{1.0, 1.0, 0.0, 0.0, 1.0}, 1));
  registry().add("silent", std::make_shared<Fixed>(std::vector<double>(), 0));
  registry().add("broken", std::make_shared<Fixed>(std::vector{std::nan("")}, 0));
  return Paddock(fmt::format(R"(world = "herd"
    behaviours = [{{name = "right"}}, {{name = "left"}}, {{name = "either"}}, {{name = "silent"}},
                  {{name = "broken"}}]
    species = [{{name = "a", behaviours = "{}", ways = 5, frame = 150, turn = {}, speed = 2}}]
    founders = [{{species = "a", at = [80, 50], heading = 90}}])",
                             mix, turn));
}

Looks after_a_step(Paddock paddock) {
  paddock.run(1);
  return paddock.beast();
}

TEST(Brain, AMixedVoteIsAsWorkedOutOnPaper) {
  // (right + 1.1 left) / 2.1 = (1, 1.13, 0.54, 0.77, 0.99) / 2.1, so a way that neither likes best
  // wins. Its speed is 2 (1 + 1.1 * 0.25) / 2.1. One that abstains counts for nothing.
  Paddock paddock = voting("right, left 1.1, silent 50");
  const Table votes = paddock.world().inspect({"beast", 1})->tables.at(0);
  std::vector<std::string> averages;
  averages.reserve(votes.rows.size());
  for (const Table::Row& row : votes.rows) averages.push_back(row.cells.back());
  EXPECT_THAT(averages, testing::ElementsAre("0.47", "0.37", "0.26", "0.54", "0.48"));
  const Looks it = after_a_step(std::move(paddock));
  EXPECT_EQ(it.heading, 60);
  EXPECT_NEAR(it.speed, 1.2142857, 1e-6);
  EXPECT_NEAR(it.x, 80 + 1.2142857 / 2, 1e-5);
  EXPECT_EQ(after_a_step(voting("right, left 2")).heading, 150);
  EXPECT_EQ(after_a_step(voting("right, left 0.5")).heading, 30);
}

TEST(Brain, TurnsWithinItsLimitAndTakesTheSmallerTurnInATie) {
  EXPECT_EQ(after_a_step(voting("left", 10)).heading, 100);
  EXPECT_EQ(after_a_step(voting("either")).heading, 60);
}

TEST(Brain, AClassThatVotesNanIsNamedAndChangesNothing) {
  Paddock paddock = voting("random, broken");
  const std::uint64_t hash = paddock.world().hash();
  EXPECT_THAT(refusal_of([&] { paddock.run(1); }),
              HasSubstr("'broken' failed for beast 1 in step 1"));
  EXPECT_EQ(paddock.world().hash(), hash);
}

TEST(Bodies, OneWithEveryWayBlockedStopsAndTurnsUntilItIsFree) {
  Paddock paddock(R"(world = "herd"
    species = [{name = "a", behaviours = "straight", frame = 40, ways = 3}]
    founders = [{species = "a", at = [159.3, 50], heading = 0}])");
  EXPECT_EQ(paddock.walk(2).back(), (Point{159.3, 50}));
  EXPECT_EQ(paddock.beast().heading, 40);
  EXPECT_GT(length(paddock.walk(40).back() - Point{159.3, 50}), 15);
}

TEST(Bodies, AFastCrushNeverPassesThroughTheThinnestFence) {
  Paddock paddock(R"(world = "herd"
    species = [{name = "a", behaviours = "target", size = 0.1, speed = 10, sight = 0.5},
               {name = "b", behaviours = "target, psycho", size = 2, speed = 3}]
    place.target = [{at = [150, 50]}]
    place.obstacle = [{at = [60, 0], to = [90, 50], radius = 0.1},
                      {at = [90, 50], to = [60, 100], radius = 0.1}]
    founders = [{species = "a", count = 150, at = [50, 50], spread = 15},
                {species = "b", count = 20, at = [50, 50], spread = 15}])");
  for (int step = 0; step < 300; ++step) {
    paddock.run(1);
    ASSERT_EQ(paddock.stat("inside_obstacle"), 0);
    for (const Beast& it : paddock.range().beasts)
      ASSERT_LT(it.looks.x, 90 - 0.6 * std::abs(it.looks.y - 50));
  }
}

TEST(Edits, BeastsStepAsideForAnObstacleAndOneThatLeavesNoRoomIsRefused) {
  Paddock paddock = Paddock::of_one("");
  paddock.edit("[[place.obstacle]]\nat = [80, 50]\nradius = 10");
  EXPECT_NEAR(length(paddock.at() - Point{80, 50}), 10.7, 0.1);
  paddock.edit("[[copy]]\nthings = 'beast 1, obstacle 1'\nby = [-5, 0]");
  paddock.edit("[[move]]\nthings = 'obstacle 2'\nby = [12, 0]");
  EXPECT_EQ(paddock.stat("beasts"), 2);
  EXPECT_EQ(paddock.stat("inside_obstacle"), 0);
  EXPECT_EQ(paddock.world().describe({96, 50}).at(0).name, "obstacle");

  const std::uint64_t hash = paddock.world().hash();
  EXPECT_THAT(refusal_of([&] { paddock.edit("[[place.obstacle]]\nat = [80, 50]\nradius = 200"); }),
              HasSubstr("no room"));
  EXPECT_EQ(paddock.world().hash(), hash);
  paddock.edit("[[erase]]\nat = [96, 50]\nradius = 0\nbeasts = false");
  EXPECT_EQ(paddock.range().terrain.obstacles().size(), 1U);
}

TEST(Edits, OneBeastCanBeGivenBehavioursOfItsOwn) {
  Paddock paddock = Paddock::of_one("");
  paddock.edit("[[founders]]\nspecies = 'a'\nat = [20, 20]");
  paddock.edit("[[change.species]]\nname = 'A'\nbeast = 1\nbehaviours = 'straight'\nspeed = 1");
  EXPECT_EQ(paddock.walk(10).back(), (Point{90, 50}));
  EXPECT_EQ(paddock.at(2), (Point{20, 20}));
}

TEST(Scenarios, FaultsAreNamedWithTheirLine) {
  for (const auto& [line, cause] : std::vector<std::pair<std::string, std::string>>{
           {"species = [{name = 'a', behaviours = 'flok 2'}]", "Did you mean 'flock'?"},
           {"species = [{name = 'a', behaviours = 'flock nan'}]", "from 0 to 100"},
           {"species = [{name = 'a', ways = 4}]", "must be odd"},
           {"founders = [{species = 'yeti'}]", "no species 'yeti'"},
           {"place.target = [{at = [500, 5]}]", "off the map"},
           {"behaviours = [{name = 'nobodys'}]", "BIOTOPE_PLUGINS"},
           {"behaviours = [{name = 'flock', script = 'circle'}]", "is taken"},
           {"events = [{step = 5, founders = {species = 'yeti'}}]", "no species 'yeti'"}}) {
    EXPECT_THAT(refusal_of([text = "world = 'herd'\n" + line] { Paddock{text}; }),
                testing::AllOf(HasSubstr("test.toml:2:"), HasSubstr(cause)));
  }
}

TEST(Tracks, SpanTheWholeRunWithinTheirLimit) {
  Paddock paddock = Paddock::of_one("straight", "tracks.rows = 4");
  paddock.run(100);
  EXPECT_EQ(paddock.exported("tracks"),
            "step,id,species,x,y,heading,speed,size\n"
            "0,1,a,80.0000,50.0000,0.000,0.0000,0.6000\n"
            "40,1,a,100.0000,50.0000,0.000,0.5000,0.6000\n"
            "80,1,a,120.0000,50.0000,0.000,0.5000,0.6000\n");
}

TEST(Determinism, EveryScenarioIsTheSameOnAnyThreadsAndAcrossASave) {
  for (const std::string name : {"mixed", "flock", "target", "savanna", "script", "crowd"}) {
    const std::string text =
        "base = 'herd/" + name + "'\nbench.bodies = " + (name == "script" ? "40" : "600");
    Paddock whole(text, 7);
    whole.run(260);
    Paddock halves(text, 7, 3);
    halves.run(215);
    halves.restore(halves.state(), 2);
    EXPECT_NE(halves.world().hash(), whole.world().hash());
    halves.run(45);
    EXPECT_EQ(first_difference(whole.state(), halves.state()), "") << name;
  }
}

// A change that moves this raises `rules_version` in herd.cpp.
TEST(Determinism, ThePinnedHerdHasNotMoved) {
  Paddock paddock(R"(base = "herd/mixed"
    evolution = {enabled = true, birth_gap = 20}
    behaviours = [{name = "circle", script = "circle"}]
    change.species = [{name = "ox", behaviours = "circle, graze"}])");
  paddock.run(300);
  EXPECT_EQ(fmt::format("{:016x}", paddock.world().hash()), "c1a931bd1a27de2d");
}

TEST(Pictures, TheChosenBeastShowsEachBehavioursVoteAndTheirAverage) {
  const Paddock paddock = Paddock::of_one("straight, avoid 2");
  const auto key = [&](std::vector<Thing> chosen) {
    std::string words;
    const Scene scene = paddock.world().scene({.chosen = std::move(chosen)});
    for (const LegendEntry& entry : scene.legend.rows.at(1)) words += entry.text + "; ";
    return words;
  };
  EXPECT_EQ(key({{"beast", 1}}), "avoid × 2 abstains; straight × 1; average; ");
  EXPECT_THAT(key({}), testing::Not(HasSubstr("average")));
}

}  // namespace
}  // namespace biotope::herd
