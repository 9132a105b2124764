#include <gmock/gmock.h>

#include "patches/report/design_help.hpp"
#include "patches/report/player_goal.hpp"
#include "test_planet.hpp"

namespace biotope::patches {
namespace {

using testing::HasSubstr;
using testing::Not;
using enum PlayerGoal::Verdict;

PlayerGoal goal_in(const TestPlanet& game, const std::vector<Headcount>& past = {}) {
  return goal_of(game.planet(), past).value_or(PlayerGoal{});
}

TEST(PlayersGoal, IsJudgedByTheCountAtItsDeadlineAlone) {
  TestPlanet game("player", "evolution.enabled = false");
  EXPECT_TRUE(goal_in(game).now.meets_the_goal());
  EXPECT_EQ(goal_in(game.run(999)).outcome, open);
  EXPECT_NE(goal_in(game.run(1)).outcome, open);
  EXPECT_EQ(goal_in(game).now.players, game.stat("player_population"));
  EXPECT_EQ(goal_in(game).now.everyone, game.stat("population"));
  game.run(1);
  EXPECT_EQ(goal_in(game, {{1000, 1000, 10'000}}).outcome, met);
  EXPECT_EQ(goal_in(game, {{1000, 999, 10'000}}).outcome, lost);
  EXPECT_THAT(goal_in(game, {{1000, 999, 10'000}}).report, HasSubstr("9.9%"));
  EXPECT_EQ(goal_in(game, {{900, 1000, 10'000}}).outcome, unrecorded);
}

TEST(PlayersGoal, IsLostByDyingOutAndSetAnewForALateSpecies) {
  TestPlanet game("player", "redesign = [{organelles = '60 chemoplast'}]");
  EXPECT_THAT(goal_in(game.run(130)).report, HasSubstr("died out"));
  game.edit("founders = [{name = 'Next', organelles = 'nucleoid', player = true}]");
  EXPECT_EQ(goal_in(game).outcome, open);
  EXPECT_EQ(goal_in(game).deadline, 1200U);
  EXPECT_FALSE(goal_of(TestPlanet("adapt", "").planet(), {}).has_value());
}

TEST(DesignHelp, FollowsTheScenariosOwnNumbers) {
  const auto help = [](const std::string& base, const std::string& lines, std::size_t kind) {
    return organelle_help(TestPlanet(base, lines).planet(), kind);
  };
  EXPECT_EQ(help("player", "", 3), "Turns oxygen and sugar into fat, and earns 1.5 a unit.");
  EXPECT_THAT(help("player", "", 1), HasSubstr("No patch has sulphide"));
  EXPECT_THAT(help("planet", "", 1), Not(HasSubstr("No patch")));
  EXPECT_THAT(help("player", "combat.weapon = 7", 8), HasSubstr("Adds 7 to strength"));
  EXPECT_THAT(help("player", "", 8), HasSubstr("Adds 1 to strength"));
}

TEST(PatchPictures, BarsAreNamedInPlaceOrElseInTheLegend) {
  const auto names = [](int width) {
    const Scene scene = TestPlanet("player", "").world().scene({.width = width});
    std::string legend;
    for (const LegendEntry& entry : scene.legend.rows.back()) legend += entry.text;
    return std::pair(std::ranges::count(scene.labels, "phosphate", &Label::text),
                     legend.find("phosphate") != std::string::npos);
  };
  EXPECT_THAT(names(1000), testing::Pair(3, false));
  EXPECT_THAT(names(500), testing::Pair(0, true));
}

}  // namespace
}  // namespace biotope::patches
