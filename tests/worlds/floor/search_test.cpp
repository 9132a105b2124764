#include "site.hpp"

namespace biotope::floors {
namespace {

TEST(Kernels, EveryTargetMatchesTheReference) {
  for (const char* lines : {"base = 'floor/ell'", "base = 'floor/classic'", "cells.signals = 2",
                            "cells = {signals = 16, ticks = 3}"}) {
    const Site site(lines);
    const Studio& studio = site.studio();
    std::vector<Sowing> sowings;
    sowings.reserve(studio.individuals.size());
    for (const auto& individual : studio.individuals)
      sowings.push_back({&individual.second, studio.fresh_start(individual.first)});
    sowings.resize(19);
    const auto harvests = [&](const std::string& target) {
      std::vector<Harvest> all(sowings.size());
      kernel_for(target)(studio.outline, studio.map(), studio.laws.ticks, sowings, all);
      return all;
    };
    const std::vector<Harvest> reference = harvests("");
    EXPECT_NE(reference[0], reference[18]);
    for (const std::string& target : vector_targets())
      EXPECT_EQ(harvests(target), reference) << target;
  }
}

TEST(Determinism, EveryMethodIsTheSameOnAnyThreadsAndAcrossASave) {
  for (const std::string method : {"racing", "classic", "random"}) {
    const std::string lines =
        "fresh.floors = 16\nclassic.retest_every = 8\nsearch = {trials = 4000, method = '" +
        method + "'}";
    Site whole(lines, 7);
    Site halves(lines, 7, 3);
    halves.run(4);
    halves.restore(halves.state(), 2);
    EXPECT_NE(halves.world().hash(), whole.finish().world().hash());
    EXPECT_EQ(first_difference(whole.state(), halves.finish().state()), "") << method;
    EXPECT_LE(whole.studio().campaign.trials, 4000U);
  }
}

// A change that moves this raises `rules_version` in floor.cpp.
TEST(Determinism, ThePinnedFloorHasNotMoved) {
  Site site("base = 'floor/ell'");
  site.run(5);
  EXPECT_EQ(fmt::format("{:016x}", site.world().hash()), "5b74347a0711ec5c");
}

TEST(Scores, LookingAtFreshFloorsNeverSteersTheSearch) {
  Site few("fresh.floors = 2");
  Site many("fresh.floors = 200");
  few.run(5);
  many.run(5);
  EXPECT_EQ(few.exported("genomes"), many.exported("genomes"));
  EXPECT_NE(few.studio().fresh_score().mean, many.studio().fresh_score().mean);
}

TEST(Evolving, RacingFindsPlansWhereTheUnevolvedFailAndItsGenomesCanBeReused) {
  Site site("search.trials = 400000", 901, 2);
  EXPECT_EQ(site.stat<double>("usable_share"), 0);
  const Verdict verdict = site.finish().studio().verdict();
  EXPECT_GT(site.studio().fresh_score().mean, 0.35);
  EXPECT_NEAR(site.studio().campaign.belief(), site.studio().fresh_score().mean, 0.05);
  EXPECT_GE(verdict.merits.rooms, 8);
  EXPECT_GE(verdict.merits.reachable, 0.9);
  EXPECT_GE(verdict.variety, 0.25);
  EXPECT_EQ(Site(site.exported("genomes"), 901).exported("svg"), site.exported("svg"));
}

TEST(Evolving, FewNewcomersScoreNothingUnlessThresholdsAreBlindAndOnEverySignal) {
  const auto share = [](const std::string& lines) {
    Site site("base = 'floor/wide'\nfresh.floors = 2\nsearch.trials = 150000\n" + lines, 901, 2);
    site.finish();
    return static_cast<double>(site.studio().duds) / static_cast<double>(site.studio().newcomers);
  };
  EXPECT_LT(share(""), 0.1);
  EXPECT_GT(share("cells.every_signal = true\nsearch.probe = false"), 0.2);
}

}  // namespace
}  // namespace biotope::floors
