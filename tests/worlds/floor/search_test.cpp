#include "test_floor.hpp"

namespace biotope::floors {
namespace {

TEST(Kernels, EveryTargetMatchesTheReference) {
  for (const char* lines : {"base = 'floor/ell'", "base = 'floor/classic'", "cells.signals = 2",
                            "cells = {signals = 16, ticks = 3}"}) {
    const TestFloor floor(lines);
    const FloorSearch& state = floor.state();
    std::vector<TrialInput> inputs;
    inputs.reserve(state.individuals.size());
    for (const auto& individual : state.individuals)
      inputs.push_back({&individual.second, state.fresh_start(individual.first)});
    inputs.resize(19);
    const auto results = [&](const std::string& target) {
      std::vector<TrialResult> all(inputs.size());
      kernel_for(target)(state.outline, state.map(), state.laws.ticks, inputs, all);
      return all;
    };
    const std::vector<TrialResult> reference = results("");
    EXPECT_NE(reference[0], reference[18]);
    for (const std::string& target : vector_targets())
      EXPECT_EQ(results(target), reference) << target;
  }
}

TEST(Determinism, EveryMethodIsTheSameOnAnyThreadsAndAcrossASave) {
  for (const std::string method : {"racing", "classic", "random"}) {
    const std::string lines =
        "fresh.floors = 16\nclassic.retest_every = 8\nsearch = {trials = 4000, method = '" +
        method + "'}";
    TestFloor whole(lines, 7);
    TestFloor halves(lines, 7, 3);
    halves.run(4);
    halves.restore(halves.saved(), 2);
    EXPECT_NE(halves.world().hash(), whole.finish().world().hash());
    EXPECT_EQ(first_difference(whole.saved(), halves.finish().saved()), "") << method;
    EXPECT_LE(whole.state().optimiser.trials, 4000U);
  }
}

// A change that moves this raises `rules_version` in floor.cpp.
TEST(Determinism, ThePinnedFloorHasNotMoved) {
  TestFloor floor("base = 'floor/ell'");
  floor.run(5);
  EXPECT_EQ(fmt::format("{:016x}", floor.world().hash()), "5b74347a0711ec5c");
}

TEST(Scores, LookingAtFreshFloorsNeverSteersTheSearch) {
  TestFloor few("fresh.floors = 2");
  TestFloor many("fresh.floors = 200");
  few.run(5);
  many.run(5);
  EXPECT_EQ(few.exported("genomes"), many.exported("genomes"));
  EXPECT_NE(few.state().fresh_score().mean, many.state().fresh_score().mean);
}

TEST(Evolving, RacingFindsPlansWhereTheUnevolvedFailAndItsGenomesCanBeReused) {
  TestFloor floor("search.trials = 400000", 901, 2);
  EXPECT_EQ(floor.stat<double>("usable_share"), 0);
  const PlanStatistics plan_statistics = floor.finish().state().plan_statistics();
  EXPECT_GT(floor.state().fresh_score().mean, 0.35);
  EXPECT_NEAR(floor.state().optimiser.estimated_score(), floor.state().fresh_score().mean, 0.05);
  EXPECT_GE(plan_statistics.measures.rooms, 8);
  EXPECT_GE(plan_statistics.measures.reachable, 0.9);
  EXPECT_GE(plan_statistics.variety, 0.25);
  EXPECT_EQ(TestFloor(floor.exported("genomes"), 901).exported("svg"), floor.exported("svg"));
}

TEST(Evolving, FewNewcomersScoreNothingUnlessThresholdsAreBlindAndOnEverySignal) {
  const auto share = [](const std::string& lines) {
    TestFloor floor("base = 'floor/wide'\nfresh.floors = 2\nsearch.trials = 150000\n" + lines, 901,
                    2);
    floor.finish();
    return static_cast<double>(floor.state().zeros) / static_cast<double>(floor.state().newcomers);
  };
  EXPECT_LT(share(""), 0.1);
  EXPECT_GT(share("cells.every_signal = true\nsearch.probe = false"), 0.2);
}

}  // namespace
}  // namespace biotope::floors
