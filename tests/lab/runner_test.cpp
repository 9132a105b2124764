#include <gmock/gmock.h>

#include <filesystem>
#include <sstream>

#include "fixtures/pond.hpp"
#include "fixtures/scratch.hpp"
#include "lab/loading/file_check.hpp"
#include "lab/running/runner.hpp"
#include "store/snapshot/file_format.hpp"
#include "system/files.hpp"

namespace biotope {
namespace {

namespace fs = std::filesystem;
using test::refusal;
using testing::HasSubstr;

struct Crash {};

class Listener final : public RunListener {
 public:
  void warn(const std::string& message) override { warnings += message + '\n'; }
  void stepped(const World& world, std::optional<double> /*share_done*/) override {
    step_ = world.step_count();
    if (step_ == crash_at) throw Crash();
  }
  [[nodiscard]] bool interrupts() const override { return step_ == interrupt_at; }

  std::string warnings;
  std::optional<std::uint64_t> crash_at;
  std::optional<std::uint64_t> interrupt_at;

 private:
  std::uint64_t step_ = 0;
};

std::string rows_of(const std::string& folder) {
  std::ostringstream csv;
  RunPaths{folder}.read_log().value().write_csv(csv);
  return csv.str();
}

class Runner : public testing::Test {
 protected:
  Runner() {
    options.new_runs = scratch / "runs";
    options.snapshot_every = 250;
    options.draws_picture = false;
    unbroken = run();
  }

  Summary run(std::uint64_t seed = 1) { return run_scenario(kinds, file, seed, options, listener); }
  Summary resume(const std::string& saved) { return resume_run(kinds, saved, options, listener); }
  RunPaths run_until(std::uint64_t step) {
    options.steps = step;
    const Summary summary = run();
    options.steps.reset();
    return {summary.out};
  }
  void expect_as_unbroken(const Summary& summary) const {
    EXPECT_EQ(summary.hash, unbroken.hash);
    EXPECT_EQ(summary.statistics, unbroken.statistics);
    EXPECT_EQ(rows_of(summary.out), rows_of(unbroken.out));
  }

  test::Scratch scratch;
  std::string file = scratch.write("mere.toml", "world = 'pond'\nsteps = 1030");
  std::vector<WorldKind> kinds = {test::pond()};
  RunOptions options;
  Listener listener;
  Summary unbroken;
};

TEST_F(Runner, FillsANewFolderWithRowsAtFixedStepsAndAtTheEnd) {
  const RunPaths paths{unbroken.out};
  EXPECT_EQ(unbroken.out, scratch / "runs/mere-1");
  EXPECT_EQ(unbroken.step, 1030U);
  EXPECT_EQ(paths.snapshots().size(), 6U);
  EXPECT_TRUE(fs::exists(scratch / "runs/mere-1/snapshots/step-000001030.biotope"));
  const std::string rows = rows_of(unbroken.out);
  EXPECT_EQ(std::ranges::count(rows, '\n'), 13);
  EXPECT_THAT(rows, HasSubstr("\n1000,10,1000,"));
  EXPECT_THAT(rows, HasSubstr("\n1030,10,1030,"));
  EXPECT_EQ(listener.warnings, "");

  file = paths.scenario();
  expect_as_unbroken(run());
  EXPECT_NE(run(2).hash, unbroken.hash);
}

TEST_F(Runner, AStoppedRunResumesInPlaceAsIfUnbroken) {
  for (const std::uint64_t step : {0, 1, 100, 250, 777, 1030}) {
    const RunPaths stopped = run_until(step);
    const Summary resumed = resume(step % 2 == 0 ? stopped.folder : stopped.snapshot(step));
    EXPECT_EQ(resumed.out, stopped.folder);
    expect_as_unbroken(resumed);
  }
  EXPECT_THAT(listener.warnings, HasSubstr("at step 1030 already"));
}

TEST_F(Runner, AnInterruptedOrCrashedRunResumesAsIfUnbroken) {
  options.out = scratch / "broken";
  listener.interrupt_at = 333;
  const Summary interrupted = run();
  EXPECT_TRUE(interrupted.was_interrupted);
  EXPECT_EQ(Snapshot(RunPaths{options.out}.snapshot(333)).hash(), interrupted.hash);
  listener = {};
  listener.crash_at = 820;
  EXPECT_THROW(resume(options.out), Crash);
  listener = {};
  expect_as_unbroken(resume(options.out));
}

TEST_F(Runner, RowsAheadOfTheNewestSnapshotAreDropped) {
  const RunPaths ahead = run_until(1240);
  fs::remove(ahead.snapshot(1240));
  expect_as_unbroken(resume(ahead.folder));
}

TEST_F(Runner, ADamagedSnapshotIsPassedOverAndKept) {
  const RunPaths run = run_until(750);
  EXPECT_THAT(check_file(kinds, run.folder, listener), HasSubstr("4 snapshot(s) up to step 750"));
  test::write_bytes(run.snapshot(750), "ruined");
  EXPECT_THAT(refusal([&] { check_file(kinds, run.folder, listener); }), HasSubstr("000750"));
  EXPECT_THAT(refusal([&] { resume(run.snapshot(750)); }), HasSubstr("damaged"));
  expect_as_unbroken(resume(run.folder));
  EXPECT_THAT(listener.warnings, HasSubstr("newest sound snapshot, of step 500"));
  EXPECT_EQ(read_file(run.snapshot(750) + ".damaged"), "ruined");
  EXPECT_EQ(Snapshot(run.snapshot(750)).step(), 750U);
}

TEST_F(Runner, WithNoSnapshotAtAllARunStartsAgainButABranchCannot) {
  const RunPaths run = run_until(300);
  const RunPaths branch{resume(run.snapshot(250)).out};
  fs::remove_all(run.snapshot_folder());
  fs::remove(run.scenario());
  fs::remove_all(branch.snapshot_folder());
  expect_as_unbroken(resume(run.folder));
  EXPECT_TRUE(fs::exists(run.scenario()));
  EXPECT_THAT(refusal([&] { resume(branch.folder); }), HasSubstr("holds no snapshots"));
}

TEST_F(Runner, ASnapshotInANewerFormatStopsTheResumeAndIsLeftAlone) {
  const RunPaths run = run_until(500);
  test::write_bytes(run.snapshot(500), snapshot_format::preamble(2));
  EXPECT_THAT(refusal([&] { resume(run.folder); }), HasSubstr("newer Biotope"));
  EXPECT_EQ(read_file(run.snapshot(500)), snapshot_format::preamble(2));
}

TEST_F(Runner, ADamagedLogIsKeptAndTheRunGoesOnElsewhere) {
  const RunPaths run = run_until(500);
  const std::string ruined(5000, 'x');
  test::write_bytes(run.log(), ruined);
  const Summary resumed = resume(run.folder);
  EXPECT_EQ(resumed.hash, unbroken.hash);
  EXPECT_NE(resumed.out, run.folder);
  EXPECT_EQ(read_file(run.log()), ruined);
  EXPECT_THAT(listener.warnings, HasSubstr("run.sqlite: is damaged"));
}

TEST_F(Runner, AnOlderSnapshotOrAnOverrideBranchesAndLeavesTheOriginal) {
  const RunPaths run = run_until(777);
  const std::string rows = rows_of(run.folder);
  const Summary from_older = resume(run.snapshot(500));
  EXPECT_EQ(from_older.out, scratch / "runs/mere-1-from-500");
  expect_as_unbroken(from_older);

  options.overrides = {"flies.each_step=1000"};
  options.steps = 800;
  const Summary changed = resume(run.folder);
  EXPECT_THAT(rows_of(changed.out), HasSubstr("\n700,10,700,"));
  options.overrides.clear();
  options.steps = 900;
  EXPECT_EQ(to_text(resume(changed.out).statistics.at(1)), "123777");
  EXPECT_EQ(rows_of(run.folder), rows);
  EXPECT_EQ(run.snapshots().rbegin()->first, 777U);
}

TEST_F(Runner, ASnapshotAloneIsEnough) {
  fs::copy(RunPaths{unbroken.out}.snapshot(250), scratch / "lone");
  fs::remove(file);
  fs::remove_all(unbroken.out);
  EXPECT_EQ(resume(scratch / "lone").hash, unbroken.hash);
}

TEST_F(Runner, WhatActedAtStepZeroCannotBeOverridden) {
  for (const char* assignment : {"Water.Frogs=10", "place.lily.1.at=1,1", "spawn=[]"}) {
    options.overrides = {assignment};
    EXPECT_THAT(refusal([&] { resume(unbroken.out); }), HasSubstr("at step 0"));
  }
  EXPECT_EQ(std::distance(fs::directory_iterator(options.new_runs), {}), 1);
}

TEST_F(Runner, OlderRulesOpenWithANote) {
  const RunPaths run = run_until(500);
  kinds[0].rules_version = 3;
  EXPECT_EQ(resume(run.folder).step, 1030U);
  EXPECT_THAT(listener.warnings, HasSubstr("its future will differ"));
  EXPECT_EQ(Snapshot(run.snapshot(1030)).identity().rules_version, 3U);
}

TEST_F(Runner, AWorldThatComesBackChangedIsRefused) {
  kinds[0].restore = [](const Scenario& scenario, const StateReader& saved, const Engine& engine) {
    auto world = test::pond().restore(scenario, saved, engine);
    world->step();
    return world;
  };
  EXPECT_THAT(refusal([&] { resume(unbroken.out); }), HasSubstr("does not give back"));
}

TEST_F(Runner, EvenAnEndlessRunEndsWithItsWorld) {
  options.forever = true;
  options.engine.profiles = true;
  options.overrides = {"water.dries_at=2001", "water.frogs=0", "flies.each_step=1000000000000001"};
  const std::string json = to_json(run(UINT64_MAX));
  EXPECT_THAT(json, HasSubstr(R"("seed": 18446744073709551615, "step": 2001, "hash": ")"));
  EXPECT_THAT(json, HasSubstr(R"({"frogs": 0, "eaten": 2001000000000002001, "mean_place": null})"));
  EXPECT_THAT(json, HasSubstr(R"("ending": "the pond has dried up", "phases": {"hop": 0.5}})"));
}

TEST_F(Runner, MinutesReplaceTheScenariosSteps) {
  options.minutes = 0;
  EXPECT_EQ(run().step, 0U);
  options.minutes = 1e6;
  listener.interrupt_at = 2000;
  EXPECT_EQ(run().step, 2000U);
}

}  // namespace
}  // namespace biotope
