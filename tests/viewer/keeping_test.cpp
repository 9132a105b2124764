#include <QColorSpace>
#include <QComboBox>

#include "fixtures/scratch.hpp"
#include "in_the_window.hpp"

namespace biotope::viewer {
namespace {

using testing::HasSubstr;

class Keeping : public InATank {};
class WithoutOpenGl : public InATank {};

TEST_F(Keeping, ClosingAsksFirstAndSavesEveryBranch) {
  user.run_to(100);
  const std::uint64_t original = user.hash();
  user.press("Home");
  paint_rock();
  const std::uint64_t other = user.hash();
  EXPECT_EQ(user.find<QComboBox>("branches").count(), 2);

  user.answers = {"Cancel"};
  EXPECT_FALSE(user.window().close());
  EXPECT_EQ(user.hash(), other);
  user.answers = {"Save", mine, user.path("other")};
  EXPECT_TRUE(user.window().close());
  EXPECT_EQ(hash_from({"inspect", mine}), original);
  EXPECT_EQ(hash_from({"inspect", user.path("other")}), other);
  EXPECT_TRUE(std::filesystem::is_empty(user.path("workshop").toStdString()));
}

TEST_F(Keeping, ABadFileOrAFailedSaveIsExplainedAndLosesNothing) {
  paint_rock();
  const std::uint64_t work = user.hash();
  test::write_bytes(user.path("bad.toml").toStdString(), "world = 'ocean'\nsea.widht = 5");
  test::write_bytes(user.path("bad.biotope").toStdString(), "rubbish");
  for (const char* file : {"bad.toml", "bad.biotope"}) {
    user.answers = {user.path(file), "Discard", "OK"};
    user.press("Ctrl+O");
    user.settle();
  }
  EXPECT_THAT(messages(), HasSubstr("bad.toml:2: unknown key 'sea.widht'"));
  EXPECT_THAT(messages(), HasSubstr("bad.biotope: is"));

  user.answers = {"Save", user.path("bad.toml/run"), "OK"};
  EXPECT_FALSE(user.window().close());
  EXPECT_THAT(messages(), HasSubstr("bad.toml/run': Not a directory"));
  user.settle();
  save_as(mine);
  EXPECT_EQ(hash_from({"inspect", mine}), work);
}

TEST_F(Keeping, WorkIsRecoveredAfterACrash) {
  user.run_to(150);
  paint_rock();
  const std::uint64_t work = user.hash();
  const RunPaths kept{user.path("workshop/ocean-tank-1").toStdString()};
  const std::uint64_t edits = user.desk().status().now.edits;
  User::wait_until([&] { return kept.read_log()->edits().all().size() == edits; }, "the autosave");
  user.start_again();
  user.click("Recover");
  user.settle();
  EXPECT_EQ(user.hash(), work);
}

TEST_F(Keeping, TheProgramLeavesItsWorkToBeRecoveredWhenItIsStopped) {
#ifdef __SANITIZE_THREAD__
  GTEST_SKIP() << "This sanitizer holds a signal back from a program that is idle.";
#endif
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.insert("XDG_STATE_HOME", user.path("state"));
  environment.insert("XDG_CONFIG_HOME", user.path("config"));
  QProcess program;
  program.setProcessEnvironment(environment);
  program.start(BIOTOPE_PROGRAM, {"view", "ocean/tank", "--seed", "7", "--set", "vents.count=1"});
  const QString run = user.path("state/biotope/unsaved/ocean-tank-7");
  User::wait_until([&] { return QFile::exists(run + "/unsaved"); }, "the autosave");
  program.terminate();
  ASSERT_TRUE(program.waitForFinished());
  EXPECT_EQ(program.exitCode(), 143);
  EXPECT_THAT(program.readAllStandardError().toStdString(), HasSubstr("recover"));
  user.open(run);
  EXPECT_EQ(user.desk().charter().scenario.settings.whole("vents.count"), 1);
}

TEST_F(Keeping, AScenarioASnapshotAndAScreenshotAreWritten) {
  paint_rock();
  place_cell({150, 80});
  const std::uint64_t work = user.hash();
  user.answers = {user.path("picture")};
  user.press("F12");
  user.settle();
  QImage picture(user.path("picture.png"));
  picture.setColorSpace({});
  EXPECT_EQ(picture, user.canvas().frame().image);
  user.answers = {user.path("moment")};
  user.press("Ctrl+Alt+S");
  user.settle();
  EXPECT_EQ(hash_from({"inspect", user.path("moment.biotope")}), work);

  user.answers = {user.path("start"), "Discard"};
  user.press("Ctrl+E");
  user.open(user.path("start.toml"));
  EXPECT_EQ(user.desk().status().now.edits, 0U);
  EXPECT_EQ(what_is_at({60, 44}), "rock");
  EXPECT_EQ(what_is_at({150, 80}), "cell");
}

TEST_F(Keeping, AFilmHasTheSameStepsInEveryFrame) {
  // A stand-in for ffmpeg, which keeps the raw frames.
  const std::string ffmpeg = user.path("ffmpeg").toStdString();
  test::write_bytes(ffmpeg, "#!/bin/sh\nfor last; do :; done\nexec cat >\"$last\"\n");
  std::filesystem::permissions(ffmpeg, std::filesystem::perms::owner_all);
  qputenv("PATH", user.path("").toUtf8() + ':' + qgetenv("PATH"));
  user.answers = {user.path("film")};
  user.press("Ctrl+R");
  User::wait_until([&] { return user.desk().status().now.step >= 40; }, "ten frames");
  user.settle();
  user.press("Space");
  user.settle();
  user.press("Ctrl+R");
  User::wait_until([&] { return banner().starts_with("Saved"); }, "the film");
  const QSize size = user.canvas().size();
  const std::uintmax_t frames = std::filesystem::file_size(user.path("film.mp4").toStdString()) /
                                (3 * (size.width() / 4 * 4) * (size.height() / 2 * 2));
  EXPECT_NEAR(frames, user.desk().status().now.step * 30 / Desk::usual_speed, 1);
}

TEST_F(WithoutOpenGl, TheWindowSaysSoAndTheWorldIsStillEditedAndSaved) {
  EXPECT_THAT(user.canvas().accessibleDescription().toStdString(), HasSubstr("install libegl1"));
  paint_rock();
  user.run_to(50);
  save_as(mine);
  EXPECT_EQ(what_is_at({60, 44}), "rock");
  EXPECT_EQ(hash_from({"inspect", mine}), user.hash());
}

}  // namespace
}  // namespace biotope::viewer
