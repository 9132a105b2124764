#include <QDir>
#include <QListWidget>
#include <QPlainTextEdit>

#include "core/scenario/builtin_files.hpp"
#include "window_fixture.hpp"

namespace biotope::viewer {
namespace {

using testing::HasSubstr;

class Opening : public WindowFixture {
 protected:
  /// The real program, with no X server within its reach.
  void start(QProcess& program, const QStringList& words, const QString& wayland) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
    for (const char* name : {"XDG_STATE_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
      environment.insert(name, driver.path(""));
    environment.insert("WAYLAND_DISPLAY", wayland);
    program.setProcessEnvironment(environment);
    program.start(words.front(), words.mid(1));
  }
};

TEST_F(Opening, AGenomeIsReleasedInItsOwnWorldAndShownInTheEditor) {
  driver.open(write("mine.dna", "species mine\negg absolute 0.25\n"));
  EXPECT_EQ(count("cells"), 30);
  const auto& editor = driver.find<QPlainTextEdit>("genome");
  EXPECT_TRUE(editor.isVisible());
  EXPECT_EQ(editor.toPlainText(), "species mine\negg absolute 0.25\n");

  // Not even the editor takes a file that is dropped on it for text.
  const std::string shrub(find_builtin("garden", "shrub", ".genome")->bytes);
  driver.answers = {"Discard"};
  drop(write("my shrub.genome", shrub), editor);
  WindowDriver::wait_until([&] { return driver.controller().kind().name == "garden"; },
                           "the garden");
  EXPECT_EQ(driver.find<QPlainTextEdit>("genome").toPlainText().toStdString(), shrub);
  driver.read_world(
      [](const World& world) { EXPECT_EQ(world.inspector().species().at(0).name, "shrub"); });
}

TEST_F(Opening, AScriptSteersAHerdAndIsLoadedAgainWhenItIsSaved) {
  driver.open(write("mine.lua", "function advise(me) me.toward(0, 1) end"));
  const std::uint64_t before = driver.hash();
  write("mine.lua", "function advise(me) error('from my script') end");
  WindowDriver::wait_until([&] { return driver.hash() != before; }, "the new script");
  driver.press("Space");
  WindowDriver::wait_until([&] { return !banner().empty(); }, "its fault");
  EXPECT_THAT(banner(), HasSubstr("from my script"));
}

TEST_F(Opening, ASweepListsItsRunsAndARunOpensByAnyOfItsFiles) {
  const QString sweep = driver.path("sweep");
  hash_from({"sweep", "herd/flock", "--vary", "terrain.rocks=2,10", "--seeds", "1..1", "--steps",
             "3", "--out", sweep, "--quiet"});
  driver.answers = {sweep + "/sweep.json"};
  driver.press("Ctrl+O");
  driver.wait_until_idle();
  auto& list = driver.find<QListWidget>("sweep");
  ASSERT_EQ(list.count(), 2);
  const QString first = sweep + "/runs/" + list.item(0)->text();
  const QString second = sweep + "/runs/" + list.item(1)->text();
  driver.click(*list.viewport(), list.visualItemRect(list.item(1)).center());
  driver.press("Return");
  driver.wait_until_idle();
  EXPECT_EQ(driver.controller().info().scenario.settings.whole("terrain.rocks"), 10);

  for (const QString& part : {first + "/run.sqlite", second + ".json", first + "/snapshots"}) {
    driver.open(part);
    EXPECT_EQ(driver.hash(), hash_from({"inspect", part.startsWith(first) ? first : second}));
  }
  EXPECT_EQ(messages(), "");
}

TEST_F(Opening, WhatCannotBeShownIsNamedAndTheOpenWorldStays) {
  driver.open("ocean/tank");
  paint_rock();
  const std::uint64_t work = driver.hash();
  driver.answers = {"OK"};
  driver.open(write("stats.csv", "step,cells\n0,1\n"));
  EXPECT_THAT(messages(), HasSubstr("stats.csv: is a table in CSV"));
  EXPECT_EQ(driver.hash(), work);
}

TEST_F(Opening, TheProgramRunsUnderWaylandAloneAndNamesADisplayThatIsGone) {
#ifdef __SANITIZE_THREAD__
  GTEST_SKIP() << "This sanitizer holds a signal back from a program that is idle.";
#endif
  QProcess stranded;
  start(stranded, {BIOTOPE_PROGRAM, "view", "ocean/tank"}, "gone");
  ASSERT_TRUE(stranded.waitForFinished());
  EXPECT_EQ(stranded.exitStatus(), QProcess::NormalExit);
  EXPECT_EQ(stranded.exitCode(), 1);
  EXPECT_THAT(stranded.readAllStandardError().toStdString(),
              HasSubstr("WAYLAND_DISPLAY is 'gone'"));

  QProcess compositor;
  start(compositor,
        {WESTON_PROGRAM, "--backend=headless-backend.so", "--shell=kiosk-shell.so", "--no-config",
         "--socket=own"},
        "");
  WindowDriver::wait_until([&] { return QFile::exists(driver.path("own")); }, "the compositor");
  QProcess program;
  start(program, {BIOTOPE_PROGRAM, "view", "ocean/tank"}, "own");
  WindowDriver::wait_until(
      [&] { return QFile::exists(driver.path("biotope/unsaved/ocean-tank-1/unsaved")); },
      "the world to run");
  program.terminate();
  ASSERT_TRUE(program.waitForFinished());
  EXPECT_EQ(program.exitCode(), 143);
  compositor.terminate();
  compositor.waitForFinished();
}

}  // namespace
}  // namespace biotope::viewer
