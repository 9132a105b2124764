#include "store/folder/run_folder.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "core/scenario/scenario_file.hpp"
#include "fixtures/pond.hpp"
#include "fixtures/scratch.hpp"
#include "system/files.hpp"

namespace biotope {
namespace {

using test::refusal;
using testing::HasSubstr;

std::unique_ptr<World> empty_pond(const std::string& flies) {
  const Scenario scenario = parse_scenario("world = 'pond'", "p", test::pond_only(),
                                           {"water.frogs=0", "flies.each_step=" + flies});
  return test::pond().create(scenario, 1, {});
}

const RunIdentity identity{"pond", 2, UINT64_MAX, "'); DROP TABLE stats; --", "world = 'pond'\n"};

TEST(RunLog, KeepsTotalsExactAndIsReadableWhileItIsWritten) {
  for (const std::string flies : {"1", "999999999999999999"}) {
    const test::Scratch scratch;
    const auto world = empty_pond(flies);
    RunFolder run = RunFolder::create(scratch / "run", identity, *world);
    world->step();
    run.log().hold_final_rows(*world);
    run.log().commit();
    std::ostringstream csv;
    const std::optional<RunLog> log = run.paths().read_log();
    log->write_csv(csv);
    EXPECT_EQ(csv.str(), "step,frogs,eaten,mean_place\n0,0,0,\n1,0," + flies + ",\n");
    EXPECT_EQ(log->identity()->scenario_name, identity.scenario_name);
    EXPECT_EQ(log->identity()->seed, UINT64_MAX);
  }
}

TEST(RunLog, ANewerFormatIsRefusedByName) {
  const test::Scratch scratch;
  Database(scratch / "run.sqlite", DatabaseAccess::write).run("PRAGMA user_version = 9");
  EXPECT_THAT(refusal([&] { RunFolder::require_vacant(scratch / ""); }), HasSubstr("in format 9"));
}

TEST(RunFolder, TakesOneWriterAndOverwritesNothing) {
  const test::Scratch scratch;
  const auto world = empty_pond("1");
  const auto create = [&](const char* name) {
    return refusal([&] { RunFolder::create(scratch / name, identity, *world); });
  };
  {
    const RunFolder first = RunFolder::create(scratch / "run", identity, *world);
    EXPECT_THAT(refusal([&] { FolderLock{scratch / "run"}; }), HasSubstr("still going"));
  }
  EXPECT_EQ(refusal([&] { FolderLock{scratch / "run"}; }), "accepted");
  EXPECT_THAT(create("run"), HasSubstr("holds a run already"));

  const std::string own = scratch.write("mine/scenario.toml", "my own");
  EXPECT_THAT(create("mine"), HasSubstr("would be overwritten"));
  EXPECT_EQ(read_file(own), "my own");

  // This is what a kill in the first moment of a run leaves.
  scratch.write("stillborn/run.sqlite", "");
  EXPECT_EQ(create("stillborn"), "accepted");
}

/// A pond whose copy is saved only once the test lets it, and then perhaps fails.
class SlowToSave final : public World {
 public:
  std::promise<void> may_save;

  void step() override { pond_->step(); }
  void apply(const Edit& edit) override { pond_->apply(edit); }
  [[nodiscard]] std::uint64_t step_count() const override { return pond_->step_count(); }
  [[nodiscard]] std::optional<std::string> ending() const override { return pond_->ending(); }
  [[nodiscard]] std::vector<Statistic> statistics() const override { return pond_->statistics(); }
  [[nodiscard]] Scene scene(const SceneRequest& request) const override {
    return pond_->scene(request);
  }
  void save(StateWriter& writer) const override { pond_->save(writer); }
  [[nodiscard]] Engine engine() const override { return pond_->engine(); }
  [[nodiscard]] SaveFunction copy_for_saving() const override {
    StateRecorder copy;
    save(copy);
    return [copy, permission = permission_](StateWriter& writer) {
      copy.pass_on(writer);
      permission.get();
    };
  }

 private:
  std::unique_ptr<World> pond_ = empty_pond("1");
  std::shared_future<void> permission_ = may_save.get_future();
};

TEST(RunFolder, SavesACopyWhileTheWorldGoesOn) {
  const test::Scratch scratch;
  SlowToSave world;
  RunFolder run = RunFolder::create(scratch / "run", identity, world);
  world.step();
  write_snapshot(scratch / "expected", identity, world);
  EXPECT_TRUE(run.begin_saving(world, 0));
  world.step();
  EXPECT_TRUE(run.is_saving());
  EXPECT_THAT(run.paths().steps(), testing::ElementsAre(0));
  world.may_save.set_value();
  run.finish_saving();
  EXPECT_FALSE(run.is_saving());
  EXPECT_EQ(read_file(run.paths().snapshot(1)), read_file(scratch / "expected"));
}

TEST(RunFolder, ReportsACopyThatCouldNotBeSavedAndKeepsNoPartOfIt) {
  const test::Scratch scratch;
  SlowToSave world;
  RunFolder run = RunFolder::create(scratch / "run", identity, world);
  world.step();
  run.begin_saving(world, 0);
  world.may_save.set_exception(std::make_exception_ptr(std::range_error("no room")));
  EXPECT_THROW(run.finish_saving(), std::range_error);
  EXPECT_THAT(run.paths().steps(), testing::ElementsAre(0));
}

TEST(RunFolder, NewFoldersNeverClash) {
  const test::Scratch scratch;
  EXPECT_EQ(make_new_folder(scratch / "runs/a"), scratch / "runs/a");
  EXPECT_EQ(make_new_folder(scratch / "runs/a"), scratch / "runs/a-2");
}

TEST(Thinning, KeepsTheFirstTheNewestAndEverFewerBetween) {
  constexpr std::uint64_t interval = 5000;
  constexpr std::uint64_t last = 10'000 * interval;
  std::vector<std::uint64_t> kept;
  for (std::uint64_t step = 0; step <= last; step += interval) {
    kept.push_back(step);
    for (const std::uint64_t thinned : steps_to_thin(kept)) std::erase(kept, thinned);
    ASSERT_THAT(steps_to_thin(kept), testing::IsEmpty());
  }
  EXPECT_LT(kept.size(), 80U);
  EXPECT_EQ(kept.front(), 0U);
  EXPECT_EQ(kept[kept.size() - 10], last - 9 * interval);
  for (std::size_t i = 1; i < kept.size(); ++i) {
    EXPECT_LE(kept[i] - kept[i - 1], std::max(interval, (last - kept[i - 1]) / 2));
  }
}

}  // namespace
}  // namespace biotope
