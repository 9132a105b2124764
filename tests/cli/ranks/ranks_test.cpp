#include <unistd.h>

#include <csignal>

#include "cli/sweep_fixture.hpp"
#include "system/files.hpp"

namespace biotope::test {
namespace {

using testing::HasSubstr;

class OnRanks : public SweepTest {
 protected:
  Surroundings on(int ranks) const {
    // Shared memory alone: looking for networks takes most of a second.
    Words mpirun = {
        "mpirun", "--oversubscribe", "--bind-to", "none",       "--mca", "pml",
        "ob1",    "--mca",           "btl",       "self,vader", "-n",    std::to_string(ranks)};
    if (geteuid() == 0) mpirun.emplace_back("--allow-run-as-root");
    // MPI leaks what it is not asked to free.
    return {
        .folder = scratch / "", .environment = {"ASAN_OPTIONS=detect_leaks=0"}, .launcher = mpirun};
  }
  Outcome together(int ranks, const Words& words) const {
    return Program(words, on(ranks)).finish();
  }
  void kill_a_rank(const Words& words, const std::string& once_this_is_written) const {
    Program job(words, on(2));
    await_file(once_this_is_written);
    kill(children_of(job.process()).at(1), SIGKILL);
    EXPECT_NE(job.finish().status, 0);
  }

  static Words islands(const std::string& folder) {
    return Words{"run",   "sea.toml",          "--out", folder,
                 "--set", "islands.count=5",   "--set", "islands.every=60",
                 "--set", "islands.route=any", "--set", "mutation.rate=0.5"} +
           until(900);
  }
  static Words until(int step) {
    return {"--steps", std::to_string(step), "--json", "--no-picture", "--snapshot-every", "100"};
  }
  /// All that a run of islands has to show.
  std::string story(const std::string& folder) const {
    std::string text = biotope({"inspect", folder, "--json"}).json("/hash");
    for (const char* what : {"stats", "phylogeny", "cells"})
      text += biotope({"export", folder, what}).out;
    return text;
  }
};

TEST_F(OnRanks, ASweepsTableIsTheSameOnAnyNumber) {
  biotope(sweep("alone"));
  const Rows alone = table("alone/results.csv");
  ASSERT_EQ(alone.size(), 8);
  for (const int ranks : {2, 4}) {
    const std::string folder = std::to_string(ranks);
    EXPECT_EQ(together(ranks, sweep(folder)).json("/ranks"), folder);
    EXPECT_EQ(table(folder + "/results.csv"), alone);
    EXPECT_EQ(read_file(scratch / (folder + "/means.csv")), read_file(scratch / "alone/means.csv"));
  }
}

TEST_F(OnRanks, ASweepGoesOnAfterARankIsKilled) {
  const Words longer = {"--steps", "1500", "--snapshot-every", "200"};
  biotope(sweep("alone") + longer);
  kill_a_rank(sweep("killed") + longer, "killed/runs/mutation.rate=0,vents.rate=0.1/seed-3.json");
  const Outcome again = together(4, sweep("killed") + longer);
  EXPECT_EQ(again.status, 0) << again.err;
  EXPECT_THAT(std::stoi(again.json("/skipped")), testing::AllOf(testing::Gt(0), testing::Lt(8)));
  EXPECT_EQ(table("killed/results.csv"), table("alone/results.csv"));
}

TEST_F(OnRanks, ASignalToRankZeroAloneStopsAWholeSweep) {
  Program job({"sweep", "sea.toml", "--out", "grid", "--steps", "1000000000", "--jobs", "1"},
              on(2));
  for (const std::string seed : {"1", "2"})
    await_file("grid/runs/all/seed-" + seed + "/snapshots/step-000000000.biotope");
  kill(children_of(job.process()).at(0), SIGTERM);
  job.finish();
  EXPECT_EQ(table("grid/results.csv").at(1).at("status"), "unfinished");
}

TEST_F(OnRanks, IslandsAreTheSameOnAnyNumberAndResumeOnAnother) {
  EXPECT_NE(biotope(islands("alone")).json("/stats/migrants"), "0");
  const std::string alone = story("alone");
  for (const int ranks : {2, 4}) {
    const std::string folder = std::to_string(ranks);
    EXPECT_EQ(together(ranks, islands(folder)).json("/ranks"), folder);
    EXPECT_EQ(story(folder), alone);
  }

  together(4, islands("moved") + until(250));
  EXPECT_NE(story("moved"), alone);
  kill_a_rank(Words{"resume", "moved"} + until(900), "moved/snapshots/step-000000300.biotope");
  EXPECT_EQ(together(3, Words{"resume", "moved"} + until(900)).status, 0);
  EXPECT_EQ(story("moved"), alone);
}

TEST_F(OnRanks, ASignalToRankZeroSavesTheIslands) {
  Program job(islands("run") + until(1'000'000'000), on(2));
  await_file("run/snapshots/step-000000100.biotope");
  kill(children_of(job.process()).at(0), SIGTERM);
  const Outcome stopped = job.finish();
  EXPECT_EQ(stopped.status, 143);
  EXPECT_EQ(biotope({"inspect", "run", "--json"}).json("/hash"), stopped.json("/hash"));
}

TEST_F(OnRanks, AFarIslandIsDrawnAndChangedAsANearOneIs) {
  biotope(islands("run") + until(100));
  const auto picture = [&](int ranks, const std::string& island) {
    together(ranks, {"render", "run", "--size", "900", "--island", island, "-o", "a.png"});
    return read_file(scratch / "a.png");
  };
  const std::string near = picture(1, "5");
  EXPECT_TRUE(picture(2, "5") == near);
  EXPECT_FALSE(picture(2, "4") == near);

  const Words branch = Words{"resume", "run", "--set", "vents.rate=2"} + until(200);
  EXPECT_EQ(together(2, branch).json("/hash"), biotope(branch).json("/hash"));
}

TEST_F(OnRanks, BoutsOnIslandsComeOutTheSame) {
  const Words contest = {"compete", "grazer", "drifter", "--set", "islands.count=2",
                         "--steps", "200",    "--seeds", "1..4",  "--threads",
                         "4",       "--json"};
  EXPECT_EQ(together(2, contest).json("/bouts"), biotope(contest).json("/bouts"));
}

TEST_F(OnRanks, ErrorsAndNotesAreToldOnce) {
  const Outcome refused = together(3, {"run", "sea.toml", "--set", "islands.cuont=3"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("Did you mean"));
  EXPECT_EQ(refused.err.find("Did you mean"), refused.err.rfind("Did you mean"));
  EXPECT_THAT(together(2, Words{"run", "sea.toml"} + until(1)).err,
              HasSubstr("only 1 of the 2 ranks"));
}

}  // namespace
}  // namespace biotope::test
