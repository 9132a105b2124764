#include <cmath>
#include <csignal>

#include "sweep_fixture.hpp"
#include "system/files.hpp"

namespace biotope::test {
namespace {

using testing::HasSubstr;

TEST_F(SweepTest, EachRowIsTheRunThatItNames) {
  ASSERT_EQ(biotope(sweep("grid")).json("/finished"), "8");
  Rows rows = table("grid/results.csv");
  ASSERT_EQ(rows.size(), 8);
  for (const std::size_t place : {0, 3, 6}) {
    auto& row = rows[place];
    const Outcome alone = biotope(
        {"run", "sea.toml", "--json", "--no-picture", "--no-report", "--seed", row["seed"], "--set",
         "mutation.rate=" + row["mutation.rate"], "--set", "vents.rate=" + row["vents.rate"]});
    EXPECT_EQ(row["hash"], alone.json("/hash"));
    EXPECT_EQ(row["cells"], alone.json("/stats/cells"));
    EXPECT_EQ(biotope({"inspect", "grid/" + row["run"], "--json"}).json("/hash"), row["hash"]);
    EXPECT_NE(row["hash"], rows[place + 1]["hash"]);
  }

  const double one = std::stod(rows[0]["energy_held"]);
  const double other = std::stod(rows[1]["energy_held"]);
  const Rows means = table("grid/means.csv");
  const auto mean =
      std::ranges::find(means, "energy_held", [](const auto& row) { return row.at("statistic"); });
  ASSERT_NE(mean, means.end());
  EXPECT_DOUBLE_EQ(std::stod(mean->at("mean")), (one + other) / 2);
  EXPECT_NEAR(std::stod(mean->at("high")),
              (one + other + 12.7062047362 * std::abs(one - other)) / 2, 1);
  EXPECT_THAT(read_file(scratch / "grid/report.html"), HasSubstr("class='interval'"));
}

TEST_F(SweepTest, EveryWorldCanBeSwept) {
  for (const std::string world : {"garden/twins", "patches", "herd/flock", "floor"}) {
    const Outcome swept =
        biotope({"sweep", world, "--seeds", "1..2", "--steps", "2", "--out", world});
    EXPECT_EQ(swept.status, 0) << swept.err;
    Rows rows = table(world + "/results.csv");
    ASSERT_EQ(rows.size(), 2);
    EXPECT_NE(rows[0]["hash"], rows[1]["hash"]);
  }
}

TEST_F(SweepTest, ItGrowsInSeedsAndStepsWithoutRunningAnythingTwice) {
  biotope(sweep("whole"));
  biotope(sweep("grown") + Words{"--seeds", "3..3", "--steps", "150"});
  EXPECT_NE(table("grown/results.csv"), table("whole/results.csv"));
  EXPECT_EQ(biotope(sweep("grown") + Words{"--seeds", "3..3"}).json("/skipped"), "0");
  EXPECT_EQ(biotope(sweep("grown")).json("/skipped"), "4");
  EXPECT_EQ(biotope(sweep("grown")).json("/skipped"), "8");
  EXPECT_EQ(table("grown/results.csv"), table("whole/results.csv"));
  EXPECT_THAT(biotope(sweep("grown") + Words{"--seeds", "4..4"}).err, HasSubstr("4 earlier runs"));
  EXPECT_TRUE(std::filesystem::exists(
      scratch / "grown/runs/mutation.rate=0,vents.rate=1/seed-3/snapshots/step-000000150.biotope"));
}

TEST_F(SweepTest, AFailedOrCrashedRunIsReportedAndTheRestGoOn) {
  const Words words = {"sweep",   "sea.toml", "--out",   "grid", "--vary", "cells.limit=900,10,800",
                       "--seeds", "1..1",     "--steps", "3000", "--jobs", "1"};
  Program sweeping(words, {scratch / ""});
  await_file("grid/runs/cells.limit=900/seed-1/run.sqlite");
  kill(children_of(sweeping.process()).at(0), SIGKILL);
  const Outcome outcome = sweeping.finish();
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("cells.limit=10/seed-1 failed"));
  Rows rows = table("grid/results.csv");
  EXPECT_THAT(rows.at(0)["error"], HasSubstr("killed"));
  EXPECT_THAT(rows.at(1)["error"], HasSubstr("50 founders in all, but cells.limit is 10"));
  EXPECT_EQ(rows.at(2)["status"], "finished");
  EXPECT_THAT(read_file(scratch / "grid/report.html"), HasSubstr("50 founders"));

  EXPECT_EQ(biotope(words + Words{"--json"}).json("/finished"), "2");
}

TEST_F(SweepTest, ARunWithADamagedLogIsSetAsideAndMadeAgain) {
  biotope(sweep("whole"));
  biotope(sweep("hurt") + Words{"--steps", "100"});
  const std::string run = "hurt/runs/mutation.rate=0,vents.rate=1/seed-3";
  scratch.write(run + "/run.sqlite", "rubbish");
  EXPECT_THAT(biotope(sweep("hurt")).err, HasSubstr("seed-3.damaged"));
  EXPECT_EQ(table("hurt/results.csv"), table("whole/results.csv"));
  EXPECT_EQ(read_file(scratch / (run + ".damaged/run.sqlite")), "rubbish");
}

TEST_F(SweepTest, ASignalSavesTheRunsInHand) {
  const Words words = {"sweep",   "sea.toml",   "--out",  "grid",
                       "--steps", "1000000000", "--jobs", "1"};
  Program sweeping(words, {scratch / ""});
  await_file("grid/runs/all/seed-1/snapshots/step-000000000.biotope");
  sweeping.signal(SIGTERM);
  EXPECT_EQ(sweeping.finish().status, 143);
  for (auto& row : table("grid/results.csv")) EXPECT_EQ(row["status"], "unfinished");
  EXPECT_EQ(biotope({"check", "grid/runs/all/seed-1"}).status, 0);
  EXPECT_FALSE(std::filesystem::exists(scratch / "grid/runs/all/seed-2"));
}

TEST_F(SweepTest, ValuesStayText) {
  const Outcome swept = biotope({"sweep", "sea.toml", "--out", "grid", "--seeds", "1..1", "--steps",
                                 "1", "--vary", "founders.1.species=<script>,=1+1,'../a, b'",
                                 "--vary", "fluid.push=-1e-6", "--vary", "founders.1.at=[60, 50]"});
  ASSERT_EQ(swept.status, 0) << swept.err;
  Rows rows = table("grid/results.csv");
  EXPECT_EQ(rows.at(1)["founders.1.species"], "'=1+1");
  EXPECT_EQ(rows.at(1)["fluid.push"], "-1e-6");
  EXPECT_EQ(rows.at(2)["founders.1.species"], "../a, b");
  EXPECT_EQ(rows.at(2)["founders.1.at"], "[60, 50]");
  EXPECT_THAT(biotope({"export", "grid/" + rows[2]["run"], "cells"}).out, HasSubstr("\"../a, b\""));
  const std::string page = read_file(scratch / "grid/report.html");
  EXPECT_THAT(page, HasSubstr("&#60;script&#62;"));
  EXPECT_EQ(page.find("<script>"), page.rfind("<script>"));
}

TEST_F(SweepTest, SlipsAreRefusedBeforeAnythingRunsOrIsLost) {
  const auto refused = [&](const Words& words) {
    const Outcome outcome = biotope(words);
    EXPECT_EQ(outcome.status, 2);
    return outcome.err;
  };
  const Words plain = {"sweep", "sea.toml", "--out", "grid", "--vary"};
  for (const auto& [varied, cause] : std::map<std::string, std::string>{
           {"mutation.rat=0,1", "--vary: unknown key 'mutation.rat'"},
           {"mutation.rate=0,7", "from 0 to 1"},
           {"mutation.rate=0,,1", "is empty"},
           {"mutation.rate=0,0", "twice"},
           {"mutation.rate", "KEY=V1,V2"},
           {"founders.1.at=[1,2", "no partner"},
           {"cells.limit=1,2", "founders in all"}}) {
    EXPECT_THAT(refused(plain + Words{varied}), HasSubstr(cause));
  }
  EXPECT_THAT(refused(sweep("grid") + Words{"--seeds", "1..99999"}), HasSubstr("100000 runs"));
  EXPECT_FALSE(std::filesystem::exists(scratch / "grid"));

  const Words brief = sweep("grid") + Words{"--steps", "5"};
  biotope(brief);
  const std::string before = read_file(scratch / "grid/results.csv");
  EXPECT_THAT(refused(brief + Words{"--set", "stones.count=9"}), HasSubstr("must not mix"));
  EXPECT_THAT(refused(plain + Words{"mutation.rate=1", "--vary", "vents.rate=2", "--set",
                                    "stones.count=9"}),
              HasSubstr("must not mix"));
  EXPECT_THAT(refused({"report", "grid"}), HasSubstr("is a sweep"));
  EXPECT_THAT(refused(brief + Words{"--steps", "4"}), HasSubstr("cannot go back"));
  EXPECT_THAT(refused(plain + Words{"stones.count=1"}), HasSubstr("holds a sweep over"));
  EXPECT_THAT(refused(sweep("grid/runs/mutation.rate=0,vents.rate=1/seed-3")),
              HasSubstr("is not a sweep's"));
  scratch.write("grid/sweep.json", R"({"format": 2, "rules_version": 1, "keys": ""})");
  EXPECT_THAT(refused(brief), HasSubstr("newer Biotope"));
  EXPECT_EQ(read_file(scratch / "grid/results.csv"), before);
}

}  // namespace
}  // namespace biotope::test
