#include "search/candidate_pool.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace biotope::search {
namespace {

/// A candidate's id is its true worth, and a trial is up to 20 off.
std::uint64_t champion_after(int generations, double signal) {
  Dice dice = dice_for(random_key(1, 0, 0), 0);
  CandidatePool population;
  for (int number = 0; number < 20; ++number) population.enter(1000);
  for (int generation = 0; generation < generations; ++generation) {
    population.renew(5, 20, dice, [&](std::uint64_t id) { return id + roll_below(&dice, 11) - 5; });
    for (std::size_t place = 0; place < 20; ++place) {
      const auto worth = static_cast<double>(population.candidates()[place].id);
      population.record(place, signal * worth + roll_below(&dice, 41));
    }
  }
  return population.ranking().front().id;
}

TEST(CandidatePool, ClimbsThroughNoiseButNotOnNoiseAlone) {
  EXPECT_GT(champion_after(200, 1), 1100U);
  EXPECT_LT(champion_after(200, 0), 1100U);
}

TEST(CandidatePool, TrustsManyGoodTrialsOverOneLuckyOne) {
  CandidatePool population;
  for (std::uint64_t id = 0; id < 4; ++id) population.enter(id);
  population.record(0, 11);
  for (const double score : {6, 14, 6, 14, 6, 14, 6, 14}) {
    population.record(1, score);
    population.record(2, score - 8);
  }
  std::vector<std::uint64_t> order;
  for (const Candidate& candidate : population.ranking()) order.push_back(candidate.id);
  EXPECT_EQ(order, (std::vector<std::uint64_t>{1, 0, 2, 3}));
}

}  // namespace
}  // namespace biotope::search
