#include "search/race.hpp"

#include <gtest/gtest.h>

#include "search/optimiser.hpp"

namespace biotope::search {
namespace {

TEST(Race, DropsTheHopelessEarlyAndSeesThroughTheLuckOfTheStart) {
  // Rival 3 is a hundredth better than rival 2, and starts differ by up to 100.
  const auto run = [](bool share_starts, std::uint64_t seed) {
    RandomStream random(seed, 0, 0, 0);
    Race race(8, {.places = 1, .holders = 1, .most_heats = 16});
    while (const std::size_t due = race.heats_due()) {
      for (std::size_t heat = 0; heat < due; ++heat) {
        const double luck = 100 * random.unit();
        for (const std::size_t rival : race.running())
          race.record(rival, std::array{0.5, 0.0, 1.0, 1.01, 0.1, 0.2, 0.3, 0.4}[rival] +
                                 (share_starts ? luck : 100 * random.unit()));
      }
      race.cull();
    }
    return race;
  };
  int wins_by_luck = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const Race race = run(true, seed);
    EXPECT_EQ(race.order().front(), 3U);
    EXPECT_EQ(race.scores(1).size(), 1U);
    EXPECT_EQ(race.scores(0).size(), 16U);
    wins_by_luck += run(false, seed).order().front() == 3;
  }
  EXPECT_LT(wins_by_luck, 10);
}

/// A candidate's worth is a number that mutates, and a trial is up to 10 off.
class Hill final : public Problem {
 public:
  Offspring breed(std::span<const std::uint64_t> parents) override {
    Offspring offspring;
    for (const std::uint64_t parent : parents) {
      offspring.ids.push_back(worths.size());
      worths.push_back(worths[parent] + RandomStream(1, 0, 0, worths.size()).centred() - 0.5);
    }
    return offspring;
  }
  std::vector<double> score(std::span<const Trial> batch) override {
    std::vector<double> scores;
    for (const Trial& it : batch) {
      scores.push_back(worths[it.candidate] + 8 * RandomStream(1, 0, 1, it.start).centred() +
                       2 * RandomStream(1, it.candidate, 2, it.start).centred());
    }
    trials += batch.size();
    return scores;
  }

  std::vector<double> worths = {0};
  std::uint64_t trials = 0;
};

Strategy strategy_of(Method method) {
  return {method, 100'000, 0.1, 1, 20, 10, 30, 3, 16, 64, 32, 0.5, 0.5};
}

/// The champion's true worth, and what the search believes.
std::pair<double, double> climb(Method method) {
  const Strategy strategy = strategy_of(method);
  Hill hill;
  Optimiser optimiser;
  RandomStream random(1, 0, 3, 0);
  optimiser.begin(strategy, {}, hill);
  while (optimiser.can_afford_more(strategy)) optimiser.advance(strategy, hill, random);
  EXPECT_EQ(optimiser.trials, hill.trials);
  EXPECT_LE(hill.trials, strategy.budget);
  EXPECT_GT(hill.trials, strategy.budget - 700);
  EXPECT_EQ(optimiser.tribes.size(), 1U);
  return {hill.worths[optimiser.champion().id], optimiser.estimated_score()};
}

TEST(Optimiser, RacingClimbsHighestWithinTheBudgetAndClassicBelievesInLuck) {
  const auto [raced, raced_belief] = climb(Method::racing);
  const auto [classic, classic_belief] = climb(Method::classic);
  EXPECT_GT(raced, 2 * classic);
  EXPECT_LT(climb(Method::random).first, 0.5);
  EXPECT_GT(classic_belief - classic, 2);
  EXPECT_NEAR(raced_belief, raced, 1.5);
}

TEST(Optimiser, ClassicRetestsEveryoneWithThreeTimesTheTrialsEveryThirtyGenerations) {
  const Strategy strategy = strategy_of(Method::classic);
  Hill hill;
  Optimiser optimiser;
  RandomStream random(1, 0, 3, 0);
  optimiser.begin(strategy, {}, hill);
  for (int generation = 1; generation <= 60; ++generation) {
    hill.trials = 0;
    optimiser.advance(strategy, hill, random);
    EXPECT_EQ(hill.trials, generation % 30 == 0 ? 600U : (generation == 1 ? 200U : 100U));
  }
}

}  // namespace
}  // namespace biotope::search
