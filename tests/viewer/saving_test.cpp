#include <QColorSpace>
#include <QComboBox>

#include "core/text/encoding.hpp"
#include "fixtures/scratch.hpp"
#include "window_fixture.hpp"

namespace biotope::viewer {
namespace {

using testing::HasSubstr;

class Saving : public OceanTankFixture {};
class WithoutOpenGl : public OceanTankFixture {};

TEST_F(Saving, ClosingAsksFirstAndSavesEveryBranch) {
  driver.run_to(100);
  const std::uint64_t original = driver.hash();
  driver.press("Home");
  paint_rock();
  const std::uint64_t other = driver.hash();
  EXPECT_EQ(driver.find<QComboBox>("branches").count(), 2);

  driver.answers = {"Cancel"};
  EXPECT_FALSE(driver.window().close());
  EXPECT_EQ(driver.hash(), other);
  driver.answers = {"Save", run_folder, driver.path("other")};
  EXPECT_TRUE(driver.window().close());
  EXPECT_EQ(hash_from({"inspect", run_folder}), original);
  EXPECT_EQ(hash_from({"inspect", driver.path("other")}), other);
  EXPECT_TRUE(std::filesystem::is_empty(driver.path("autosave").toStdString()));
}

TEST_F(Saving, ABadFileOrAFailedSaveIsExplainedAndLosesNothing) {
  paint_rock();
  const std::uint64_t work = driver.hash();
  write("bad.toml", "world = 'ocean'\nsea.widht = 5");
  write("bad.biotope", "rubbish");
  for (const char* file : {"bad.toml", "bad.biotope"}) {
    driver.answers = {driver.path(file), "Discard", "OK"};
    driver.press("Ctrl+O");
    driver.wait_until_idle();
  }
  EXPECT_THAT(messages(), HasSubstr("bad.toml:2: unknown key 'sea.widht'"));
  EXPECT_THAT(messages(), HasSubstr("bad.biotope: is"));

  driver.answers = {"Save", driver.path("bad.toml/run"), "OK"};
  EXPECT_FALSE(driver.window().close());
  EXPECT_THAT(messages(), HasSubstr("bad.toml/run': Not a directory"));
  driver.wait_until_idle();
  save_as(run_folder);
  EXPECT_EQ(hash_from({"inspect", run_folder}), work);
}

TEST_F(Saving, ASharedPageHoldsTheWorldAsItStands) {
  // The real page needs another compiler, and has its own tests.
  const std::string before = R"(<script id="world" type="text/plain">)";
  const std::string folder = QCoreApplication::applicationDirPath().toStdString() + "/web";
  make_folder(folder);
  write_atomically(folder + "/page.html", before + "</script>");
  driver.run_to(150);
  const std::uint64_t unpainted = driver.hash();
  paint_rock();
  driver.answers = {driver.path("sea.html")};
  driver.press("Ctrl+Shift+E");
  driver.wait_until_idle();

  const std::string page = read_file(driver.path("sea.html").toStdString());
  const std::string world = page.substr(before.size(), page.find("</script>") - before.size());
  write_atomically(driver.path("inside.biotope").toStdString(), from_base64(world).value());
  EXPECT_EQ(hash_from({"inspect", driver.path("inside.biotope")}), driver.hash());
  EXPECT_NE(driver.hash(), unpainted);
}

TEST_F(Saving, WorkIsRecoveredAfterACrash) {
  driver.run_to(150);
  paint_rock();
  const std::uint64_t work = driver.hash();
  const RunPaths kept{driver.path("autosave/ocean-tank-1").toStdString()};
  const std::uint64_t edits = driver.controller().status().now.edits;
  WindowDriver::wait_until([&] { return kept.read_log()->edits().all().size() == edits; },
                           "the autosave");
  driver.start_again();
  driver.click("Recover");
  driver.wait_until_idle();
  EXPECT_EQ(driver.hash(), work);
}

TEST_F(Saving, TheProgramLeavesItsWorkToBeRecoveredWhenItIsStopped) {
#ifdef __SANITIZE_THREAD__
  GTEST_SKIP() << "This sanitizer holds a signal back from a program that is idle.";
#endif
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.insert("XDG_STATE_HOME", driver.path("state"));
  environment.insert("XDG_CONFIG_HOME", driver.path("config"));
  QProcess program;
  program.setProcessEnvironment(environment);
  program.start(BIOTOPE_PROGRAM, {"view", "ocean/tank", "--seed", "7", "--set", "vents.count=1"});
  const QString run = driver.path("state/biotope/unsaved/ocean-tank-7");
  WindowDriver::wait_until([&] { return QFile::exists(run + "/unsaved"); }, "the autosave");
  program.terminate();
  ASSERT_TRUE(program.waitForFinished());
  EXPECT_EQ(program.exitCode(), 143);
  EXPECT_THAT(program.readAllStandardError().toStdString(), HasSubstr("recover"));
  driver.open(run);
  EXPECT_EQ(driver.controller().info().scenario.settings.whole("vents.count"), 1);
}

TEST_F(Saving, AScenarioASnapshotAndAScreenshotAreWritten) {
  paint_rock();
  place_cell({150, 80});
  const std::uint64_t work = driver.hash();
  driver.answers = {driver.path("picture")};
  driver.press("F12");
  driver.wait_until_idle();
  QImage picture(driver.path("picture.png"));
  picture.setColorSpace({});
  EXPECT_EQ(picture, driver.canvas().frame().image);
  driver.answers = {driver.path("moment")};
  driver.press("Ctrl+Alt+S");
  driver.wait_until_idle();
  EXPECT_EQ(hash_from({"inspect", driver.path("moment.biotope")}), work);

  driver.answers = {driver.path("start"), "Discard"};
  driver.press("Ctrl+E");
  driver.open(driver.path("start.toml"));
  EXPECT_EQ(driver.controller().status().now.edits, 0U);
  EXPECT_EQ(what_is_at({60, 44}), "rock");
  EXPECT_EQ(what_is_at({150, 80}), "cell");
}

TEST_F(Saving, AFilmHasTheSameStepsInEveryFrame) {
  // A stand-in for ffmpeg, which keeps the raw frames.
  const std::string ffmpeg = driver.path("ffmpeg").toStdString();
  test::write_bytes(ffmpeg, "#!/bin/sh\nfor last; do :; done\nexec cat >\"$last\"\n");
  std::filesystem::permissions(ffmpeg, std::filesystem::perms::owner_all);
  qputenv("PATH", driver.path("").toUtf8() + ':' + qgetenv("PATH"));
  driver.answers = {driver.path("film")};
  driver.press("Ctrl+R");
  WindowDriver::wait_until([&] { return driver.controller().status().now.step >= 40; },
                           "ten frames");
  driver.wait_until_idle();
  driver.press("Space");
  driver.wait_until_idle();
  driver.press("Ctrl+R");
  WindowDriver::wait_until([&] { return banner().starts_with("Saved"); }, "the film");
  const QSize size = driver.canvas().size();
  const std::uintmax_t frames = std::filesystem::file_size(driver.path("film.mp4").toStdString()) /
                                (3 * (size.width() / 4 * 4) * (size.height() / 2 * 2));
  EXPECT_NEAR(frames, driver.controller().status().now.step * 30 / driver.controller().speed(), 1);
}

TEST_F(WithoutOpenGl, TheWindowSaysSoAndTheWorldIsStillEditedAndSaved) {
  EXPECT_THAT(driver.canvas().accessibleDescription().toStdString(), HasSubstr("install libegl1"));
  paint_rock();
  driver.run_to(50);
  save_as(run_folder);
  EXPECT_EQ(what_is_at({60, 44}), "rock");
  EXPECT_EQ(hash_from({"inspect", run_folder}), driver.hash());
}

}  // namespace
}  // namespace biotope::viewer
