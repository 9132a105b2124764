// `compete` and `explain`.
#include <gmock/gmock.h>

#include <random>

#include "fixtures/scratch.hpp"
#include "lab/contests/contest.hpp"
#include "lab/world_kinds.hpp"

namespace biotope {
namespace {

using test::refusal;
using testing::ElementsAre;
using testing::HasSubstr;

/// Several short lives in a few hundred steps. Its mutation must not reach a contest.
ContestOptions hurried() {
  ContestOptions options;
  options.overrides = {"sea.width=48",       "sea.height=32",      "vents.count=2",
                       "vents.rate=0.4",     "vents.width=24",     "bubbles.energy=1000",
                       "bubbles.cooling=10", "bubbles.rising=0.3", "cells.lifespan=120",
                       "corpses.decay=50",   "dna.steps=5",        "births.steps=10",
                       "mutation.rate=1"};
  options.seeds = SeedList("1..6");
  options.steps = 400;
  options.lineup.count = 20;
  return options;
}

Contest compete(const std::string& a, const std::string& b, const ContestOptions& options) {
  RunListener nobody;
  return Tournament(world_kinds(), options, nobody).play({"a", a}, {{"b", b}}, nobody).at(0);
}

const std::string breeder = "egg absolute 0.25";

TEST(Judge, GivesTheIntervalOfStudentsTOverWorlds) {
  // The three worlds give A 0.6, 0.7 and 0.8: a standard deviation of 0.1.
  const Contest contest =
      judge({{1, 9, 5, 5}, {2, 9, 7, 3}, {3, 9, 100, 0}, {4, 9, 4, 6}, {5, 9, 8, 2}, {6, 9, 0, 0}});
  EXPECT_THAT((std::array{contest.wins_a, contest.wins_b, contest.draws}), ElementsAre(3, 1, 2));
  const ShareEstimate share = contest.share_a.value_or(ShareEstimate());
  EXPECT_NEAR(share.mean, 0.7, 1e-12);
  EXPECT_NEAR(share.most, 0.7 + 4.302652730 * 0.1 / std::sqrt(3), 1e-9);
  EXPECT_NEAR(share.least, 0.7 - 4.302652730 * 0.1 / std::sqrt(3), 1e-9);
}

TEST(Judge, OneWorldProvesNothingAndAnEmptyOneHasNoShare) {
  const ShareEstimate lone =
      judge({{1, 9, 9, 1}, {2, 9, 9, 1}}).share_a.value_or(ShareEstimate{0, 1, 0});
  EXPECT_THAT((std::array{lone.mean, lone.least, lone.most}), ElementsAre(0.9, 0, 1));
  EXPECT_FALSE(judge({{1, 9, 0, 0}}).share_a);
}

/// Of 1,000 cells, for seeds from 1.
std::vector<Bout> bouts_with(std::size_t count, const std::function<double()>& share) {
  std::vector<Bout> bouts;
  while (bouts.size() < count) {
    const double living = std::round(1000 * std::clamp(share(), 0.0, 1.0));
    bouts.push_back({bouts.size() + 1, 9, living, 1000 - living});
  }
  return bouts;
}

TEST(Judge, FewWorldsThatAgreeLeaveRoomForWhatTheyMissed) {
  const auto interval = [](std::size_t bouts, double share) {
    const ShareEstimate found =
        judge(bouts_with(bouts, [&] { return share; })).share_a.value_or(ShareEstimate());
    return std::pair(found.least, found.most);
  };
  using testing::DoubleNear;
  // As tables of the exact binomial interval have them, for 4 wins of 4 and 10 of 10.
  EXPECT_THAT(interval(4, 1), testing::Pair(DoubleNear(0.3976, 1e-4), 1));
  EXPECT_THAT(interval(10, 1), testing::Pair(DoubleNear(0.6915, 1e-4), 1));
  EXPECT_THAT(interval(10, 0.5), testing::Pair(DoubleNear(0.346, 1e-3), DoubleNear(0.654, 1e-3)));
}

TEST(Judge, EqualRivalsAreSeldomToldApartAndUnequalOnesOften) {
  std::mt19937 random(1);
  const auto share_told_apart = [&](std::size_t bouts, double mean, double spread) {
    std::normal_distribution<double> share(mean, spread);
    int told = 0;
    for (int repeat = 0; repeat < 2000; ++repeat) {
      const ShareEstimate found = *judge(bouts_with(bouts, [&] { return share(random); })).share_a;
      told += found.least > 0.5 || found.most < 0.5 ? 1 : 0;
    }
    return told / 2000.0;
  };
  for (const double spread : {0.05, 0.2})
    EXPECT_NEAR(share_told_apart(10, 0.5, spread), 0.05, 0.015);
  // With so wide a spread, one side dies out in nearly every bout.
  for (const std::size_t bouts : {4, 6, 10}) EXPECT_LT(share_told_apart(bouts, 0.5, 50), 0.05);
  EXPECT_GT(share_told_apart(10, 0.65, 0.1), 0.9);
}

TEST(Explain, SeldomCallsAnyOfManyIdleLinesUsefulOrHarmful) {
  std::mt19937 random(1);
  std::normal_distribution<double> share(0.5, 0.15);
  int wrong_together = 0;
  int wrong_one_by_one = 0;
  for (int report = 0; report < 400; ++report) {
    std::vector<Contest> lines(20);
    for (Contest& line : lines) line = judge(bouts_with(12, [&] { return share(random); }));
    wrong_one_by_one += std::ranges::any_of(lines, [](const Contest& line) {
      return line.share_a->least > 0.5 || line.share_a->most < 0.5;
    });
    wrong_together += std::ranges::count(judge_together(lines), KnockoutVerdict::unclear) < 20;
  }
  EXPECT_LT(wrong_together, 400 * 0.075);
  EXPECT_GT(wrong_one_by_one, 400 * 0.5);
}

TEST(Compete, ABreederBeatsABarrenGenomeFromEitherSide) {
  EXPECT_EQ(compete(breeder, "nothing", hurried()).wins_a, 6);
  EXPECT_EQ(compete("nothing", breeder, hurried()).wins_b, 6);
}

TEST(Compete, DyingMoreSlowlyWinsNothing) {
  const Contest contest = compete("nothing", "suicide", hurried());
  EXPECT_EQ(contest.draws, 6);
  EXPECT_FALSE(contest.share_a);
}

TEST(Compete, EqualGenomesMirrorEachOtherWhenPlacesAreSwapped) {
  const Contest contest = compete(breeder, breeder, hurried());
  const std::vector<Bout>& bouts = contest.bouts;
  EXPECT_EQ(bouts.at(0).living_a, bouts.at(1).living_b);
  EXPECT_EQ(bouts.at(0).living_b, bouts.at(1).living_a);
  EXPECT_NE(bouts.at(0).living_a, bouts.at(2).living_a);
  EXPECT_EQ(contest.share_a.value_or(ShareEstimate()).mean, 0.5);
}

TEST(Compete, NeitherThreadsNorTheScenariosMutationOrFoundersChangeIt) {
  const auto counts = [](const ContestOptions& options) {
    std::vector<double> living;
    for (const Bout& bout : compete(breeder, "egg absolute 0.75", options).bouts)
      living.insert(living.end(), {bout.living_a, bout.living_b});
    return living;
  };
  ContestOptions options = hurried();
  options.seeds = SeedList("1..3");
  options.engine.threads = 1;
  const std::vector<std::int64_t> expected = counts(options);
  options.engine.threads = 3;
  options.overrides.insert(options.overrides.end(),
                           {"mutation.rate=0", "founders.1.genome=drifter", "founders.1.count=30"});
  EXPECT_EQ(counts(options), expected);
  options.lineup.keeps_founders = true;
  EXPECT_NE(counts(options), expected);
}

TEST(Compete, NamesTheFaultBeforeAnyBout) {
  EXPECT_THAT(refusal([] { compete(breeder, "\ngrow 9 flagellum", hurried()); }), HasSubstr("b:2"));
  ContestOptions options = hurried();
  RunListener listener;
  EXPECT_THAT(
      refusal([&] { (void)Tournament(world_kinds(), options, listener).find_genome("grazr"); }),
      HasSubstr("'grazer'?"));
}

TEST(Explain, TellsTheVitalFromTheIdleAndTheHarmful) {
  ContestOptions options = hurried();
  options.seeds = SeedList("1..12");
  RunListener listener;
  const Tournament tournament(world_kinds(), options, listener);
  RunListener nobody;
  const Attachment genome = {"mine", R"(
          hormone 3 = 1
          nothing
          if 1 age > 60
    loop: egg absolute 0.25
          jump loop unless all 1
          suicide)"};
  const Explanation explanation = explain_genome(tournament, genome, nobody);
  std::vector<KnockoutVerdict> verdicts;
  verdicts.reserve(explanation.instructions.size());
  for (const auto& worth : explanation.instructions) verdicts.push_back(worth.verdict);
  EXPECT_THAT(verdicts, ElementsAre(KnockoutVerdict::no_effect, KnockoutVerdict::no_effect,
                                    KnockoutVerdict::harms, KnockoutVerdict::vital,
                                    KnockoutVerdict::vital, KnockoutVerdict::harms));

  const std::string text = to_text(explanation, tournament);
  EXPECT_THAT(text, testing::ContainsRegex("egg absolute 0.25 +# vital +1.00"));
  EXPECT_EQ(tournament.list_knockouts({"mine", text}).lines, explanation.lines);
}

}  // namespace
}  // namespace biotope
