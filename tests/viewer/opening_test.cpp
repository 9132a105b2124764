#include <QDir>
#include <QDropEvent>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QWindow>

#include "core/builtin.hpp"
#include "fixtures/scratch.hpp"
#include "in_the_window.hpp"

namespace biotope::viewer {
namespace {

using testing::HasSubstr;

class Opening : public InTheWindow {
 protected:
  QString write(const QString& name, const std::string& text) const {
    test::write_bytes(user.path(name).toStdString(), text);
    return user.path(name);
  }
  void drop(const QString& path, const QWidget& target) const {
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    const QPoint at = target.mapTo(&user.window(), target.rect().center());
    QDragEnterEvent enter(at, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent release(at, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(user.window().windowHandle(), &enter);
    QCoreApplication::sendEvent(user.window().windowHandle(), &release);
  }
  /// The real program, with no X server within its reach.
  void start(QProcess& program, const QStringList& words, const QString& wayland) const {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "QT_QPA_PLATFORM"}) environment.remove(name);
    for (const char* name : {"XDG_STATE_HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
      environment.insert(name, user.path(""));
    environment.insert("WAYLAND_DISPLAY", wayland);
    program.setProcessEnvironment(environment);
    program.start(words.front(), words.mid(1));
  }
};

TEST_F(Opening, AGenomeIsReleasedInItsOwnWorldAndShownInTheEditor) {
  user.open(write("mine.dna", "species mine\negg absolute 0.25\n"));
  EXPECT_EQ(count("cells"), 30);
  const auto& editor = user.find<QPlainTextEdit>("genome");
  EXPECT_TRUE(editor.isVisible());
  EXPECT_EQ(editor.toPlainText(), "species mine\negg absolute 0.25\n");

  // Not even the editor takes a file that is dropped on it for text.
  const std::string shrub(find_builtin("garden", "shrub", ".genome")->bytes);
  user.answers = {"Discard"};
  drop(write("my shrub.genome", shrub), editor);
  User::wait_until([&] { return user.desk().charter().kind->name == "garden"; }, "the garden");
  EXPECT_EQ(user.find<QPlainTextEdit>("genome").toPlainText().toStdString(), shrub);
  user.look_into([](const World& world) { EXPECT_EQ(world.species().at(0).name, "shrub"); });
}

TEST_F(Opening, AScriptSteersAHerdAndIsLoadedAgainWhenItIsSaved) {
  user.open(write("mine.lua", "function advise(me) me.toward(0, 1) end"));
  const std::uint64_t before = user.hash();
  write("mine.lua", "function advise(me) error('from my script') end");
  User::wait_until([&] { return user.hash() != before; }, "the new script");
  user.press("Space");
  User::wait_until([&] { return !banner().empty(); }, "its fault");
  EXPECT_THAT(banner(), HasSubstr("from my script"));
}

TEST_F(Opening, ASweepListsItsRunsAndARunOpensByAnyOfItsFiles) {
  const QString sweep = user.path("sweep");
  hash_from({"sweep", "herd/flock", "--vary", "terrain.rocks=2,10", "--seeds", "1..1", "--steps",
             "3", "--out", sweep, "--quiet"});
  user.answers = {sweep + "/sweep.json"};
  user.press("Ctrl+O");
  user.settle();
  auto& list = user.find<QListWidget>("sweep");
  ASSERT_EQ(list.count(), 2);
  const QString first = sweep + "/runs/" + list.item(0)->text();
  const QString second = sweep + "/runs/" + list.item(1)->text();
  user.click(*list.viewport(), list.visualItemRect(list.item(1)).center());
  user.press("Return");
  user.settle();
  EXPECT_EQ(user.desk().charter().scenario.settings.whole("terrain.rocks"), 10);

  for (const QString& part : {first + "/run.sqlite", second + ".json", first + "/snapshots"}) {
    user.open(part);
    EXPECT_EQ(user.hash(), hash_from({"inspect", part.startsWith(first) ? first : second}));
  }
  EXPECT_EQ(messages(), "");
}

TEST_F(Opening, WhatCannotBeShownIsNamedAndTheOpenWorldStays) {
  user.open("ocean/tank");
  paint_rock();
  const std::uint64_t work = user.hash();
  user.answers = {"OK"};
  user.open(write("stats.csv", "step,cells\n0,1\n"));
  EXPECT_THAT(messages(), HasSubstr("stats.csv: is a table in CSV"));
  EXPECT_EQ(user.hash(), work);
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
  User::wait_until([&] { return QFile::exists(user.path("own")); }, "the compositor");
  QProcess program;
  start(program, {BIOTOPE_PROGRAM, "view", "ocean/tank"}, "own");
  User::wait_until([&] { return QFile::exists(user.path("biotope/unsaved/ocean-tank-1/unsaved")); },
                   "the world to run");
  program.terminate();
  ASSERT_TRUE(program.waitForFinished());
  EXPECT_EQ(program.exitCode(), 143);
  compositor.terminate();
  compositor.waitForFinished();
}

}  // namespace
}  // namespace biotope::viewer
