#include <gmock/gmock.h>

#include <QApplication>
#include <QColorSpace>
#include <QComboBox>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QScreen>
#include <QTreeWidget>

#include "fixtures/pond.hpp"
#include "fixtures/scratch.hpp"
#include "lab/worlds.hpp"
#include "tools/user.hpp"
#include "viewer/panels/sheet.hpp"
#include "viewer/process.hpp"
#include "viewer/words.hpp"

namespace biotope::viewer {
namespace {

using testing::HasSubstr;

class InTheWindow : public testing::Test {
 protected:
  std::int64_t count(const std::string& statistic) const {
    std::int64_t found = -1;
    user.look_into([&](const World& world) {
      for (const Statistic& each : world.statistics()) {
        if (each.name == statistic) found = std::get<std::int64_t>(each.value);
      }
    });
    return found;
  }
  std::string what_is_at(Point at) const {
    std::string kind;
    user.look_into([&](const World& world) { kind = world.describe(at).at(0).value; });
    return kind;
  }
  Colour colour_at(Point at) const {
    const QColor seen = user.canvas().grab().toImage().pixelColor(
        user.canvas().viewpoint().to_screen(at).toPoint());
    return Colour::hex(seen.rgb());
  }
  const Inspection& inspection_of(const std::string& title) const {
    const Inspection& shown = user.find<Sheet>("sheet").inspection();
    User::wait_until([&] { return shown.title.starts_with(title); }, title.c_str());
    return shown;
  }
  std::string banner() const {
    const auto& frame = user.find<QWidget>("banner");
    return frame.isVisible() ? frame.findChild<QLabel*>()->text().toStdString() : "";
  }
  std::string messages() const { return user.messages.join('\n').toStdString(); }
  void write_genome(const QString& text) const {
    user.press("Ctrl+3");
    user.click(user.find<QWidget>("genome"));
    user.press("Ctrl+A");
    user.type(text);
  }
  void place_cell(Point at) const {
    user.click("Cells");
    user.fill_in("radius", "0");
    user.click(at);
    user.click("Look");
    user.settle();
  }
  void paint_rock() const {
    user.click("Rock");
    user.drag({{40, 40}, {60, 44}, {80, 40}});
    user.settle();
  }
  void save_as(const QString& folder) {
    user.answers = {folder};
    user.press("Ctrl+S");
    user.settle();
  }
  static std::uint64_t hash_from(const QStringList& command) {
    QProcess program;
    program.start(BIOTOPE_PROGRAM, command + QStringList("--json"));
    EXPECT_TRUE(program.waitForFinished(120'000));
    const QJsonDocument summary = QJsonDocument::fromJson(program.readAllStandardOutput());
    return summary["hash"].toString().toULongLong(nullptr, 16);
  }

  User user{world_kinds()};
  QString mine = user.path("my run");
};

class Watching : public InTheWindow {};
class Editing : public InTheWindow {
 protected:
  Editing() { user.open("ocean/tank"); }
};
class Keeping : public Editing {};
class WithoutOpenGl : public Editing {};

TEST_F(Watching, EveryBuiltInHasAPictureAndItsCardStartsIt) {
  for (const QObject* card : user.window().findChildren<QWidget*>(QRegularExpression("^ocean/")))
    EXPECT_FALSE(QImage(":/gallery/" + card->objectName().replace('/', '-') + ".jpg").isNull());
  user.click("ocean/vents");
  user.settle();
  User::wait_until([&] { return user.desk().status().now.step > 20; }, "it to run");
  user.press("Space");
  user.settle();
  const std::uint64_t step = user.desk().status().now.step;
  user.press(".");
  user.settle();
  EXPECT_EQ(user.desk().status().now.step, step + 1);
  // Drawing and asking have changed nothing.
  EXPECT_EQ(user.hash(), hash_from({"run", "ocean/vents", "--no-picture", "--no-report", "--out",
                                    mine, "--steps", QString::number(step + 1)}));
}

TEST_F(Watching, ZoomKeepsWhatIsUnderTheMouseAndFollowingKeepsUpWithACell) {
  user.open("ocean/tank", {"founders.1.genome=drifter", "founders.1.at=60,60", "fluid.push=2e-5"});
  const Viewpoint& viewpoint = user.canvas().viewpoint();
  const QPointF before = viewpoint.to_screen({60, 60});
  const double whole = viewpoint.pixel();
  user.scroll({60, 60}, 5);
  user.settle();
  EXPECT_LT(viewpoint.pixel(), whole / 3);
  EXPECT_LT((viewpoint.to_screen({60, 60}) - before).manhattanLength(), 6);

  user.click(Point{60, 60});
  user.press("F");
  user.run_to(1500);
  Point cell;
  user.look_into(
      [&](const World& world) { cell = world.locate(user.desk().sight().chosen).at(0).at; });
  EXPECT_GT(cell.x, 70);
  EXPECT_NEAR(viewpoint.centre().x, cell.x, 0.01);
  user.press("Left");  // To pan is to stop following.
  user.run_to(1800);
  EXPECT_LT(viewpoint.centre().x, cell.x);
}

TEST_F(Watching, ColouringsAndTheSpeciesListChangeHowCellsLook) {
  user.open("ocean/tank",
            {"founders.1.genome=drifter", "founders.1.at=60,60", "founders.1.species=<b>a</b>",
             "founders.2.genome=grazer", "founders.2.at=66,60"});
  user.scroll({63, 60}, 6);
  user.settle();
  const auto& list = user.find<QTreeWidget>("species");
  User::wait_until([&] { return list.topLevelItemCount() == 2; }, "the species");
  const Colour plain = colour_at({60, 60});
  const Colour other = colour_at({66, 60});
  const QTreeWidgetItem* row = list.findItems("<b>a</b>", Qt::MatchExactly).at(0);
  user.click(*list.viewport(), list.visualItemRect(row).center());
  user.settle();
  EXPECT_EQ(colour_at({60, 60}), plain);
  EXPECT_NE(colour_at({66, 60}), other);
  user.click(user.canvas());
  user.press("C");
  user.press("C");
  user.settle();
  EXPECT_EQ(user.desk().sight().request.colouring, "energy");
  EXPECT_NE(colour_at({60, 60}), plain);
}

TEST_F(Watching, TheLayoutIsRememberedCanBeResetAndFitsTheScreen) {
  user.open("ocean/tank");
  const QSize usual = user.canvas().size();
  EXPECT_LE(user.window().minimumSizeHint().width(), 1000);
  EXPECT_LE(user.window().minimumSizeHint().height(), 560);
  user.press("H");
  user.window().setGeometry(900, 600, 3000, 2000);
  ASSERT_TRUE(user.window().close());
  user.start_again();
  EXPECT_TRUE(user.window().screen()->geometry().contains(user.window().geometry()));

  user.start_again({1366, 740});
  user.open("ocean/tank");
  EXPECT_GT(user.canvas().width(), usual.width());
  for (QAction* action : user.window().findChildren<QAction*>()) {
    if (action->text() == "Reset the layout") action->trigger();
  }
  User::wait_until([&] { return user.canvas().size() == usual; }, "the usual layout");
}

TEST(WatchingAnyWorld, OneWithNoToolsOrPictureOfItsOwnRunsAndIsSaved) {
  User user(test::pond_only());
  test::write_bytes(user.path("pond.toml").toStdString(), "world = 'pond'");
  user.open(user.path("pond.toml"));
  user.run_to(250);
  user.answers = {user.path("run")};
  user.press("Ctrl+S");
  EXPECT_EQ(Snapshot(RunPaths{user.path("run").toStdString()}.snapshot(250)).hash(), user.hash());
}

TEST_F(Editing, PaintWritePlaceInspectUndoRewindSaveAndReopen) {
  const Colour water = colour_at({60, 44});
  paint_rock();
  EXPECT_EQ(what_is_at({60, 44}), "rock");
  EXPECT_EQ(what_is_at({60, 70}), "water");
  EXPECT_NE(colour_at({60, 44}), water);
  user.run_to(100);
  const std::uint64_t lifeless = user.hash();

  write_genome("species spiky\ngrow 1 spi\t\nwait: jump wait");
  EXPECT_EQ(user.find<QPlainTextEdit>("genome").toPlainText().toStdString(),
            "species spiky\ngrow 1 spikes\nwait: jump wait");
  place_cell({150, 80});
  user.run_to(500);
  user.click(Point{150, 80});
  const Inspection& cell = inspection_of("spiky");
  EXPECT_THAT(cell.tables.front().rows.at(0).cells, testing::Contains("spikes"));
  EXPECT_EQ(cell.tables.back().rows.at(1).tone, Table::Tone::active);
  const std::uint64_t last = user.hash();

  user.press("Ctrl+Z");
  EXPECT_EQ(user.hash(), lifeless);
  user.settle();
  user.press("Ctrl+Z");
  EXPECT_EQ(what_is_at({60, 44}), "water");
  for (int redo = 0; redo < 2; ++redo) {
    user.settle();
    user.press("Ctrl+Y");
  }
  EXPECT_EQ(user.hash(), last);

  user.settle();
  const auto& track = user.find<QWidget>("track");
  user.drag(track, {{track.width() - 9, 13}, {track.width() / 2, 13}, {track.width() / 10, 13}});
  user.settle();
  EXPECT_NEAR(user.desk().status().now.step, 45, 10);
  EXPECT_EQ(count("cells"), 0);
  user.run_to(500);
  EXPECT_EQ(user.hash(), last);

  save_as(mine);
  EXPECT_EQ(hash_from({"inspect", mine}), last);
  ASSERT_TRUE(user.window().close());
  user.start_again({1366, 740});
  user.click("my run");
  user.settle();
  EXPECT_EQ(user.hash(), last);
  user.run_to(800);
  EXPECT_EQ(hash_from({"resume", mine, "--steps", "800", "--no-picture"}), user.hash());
  EXPECT_EQ(messages(), "");
}

TEST_F(Editing, EachBrushBringsItsOwnAndTheEraserTakesThemAway) {
  for (const auto& [tool, statistic] : {std::pair{"Stones", "stones"},
                                        {"Bubbles", "bubbles"},
                                        {"Corpses", "corpses"},
                                        {"Cells", "cells"}}) {
    EXPECT_EQ(count(statistic), 0);
    user.click(tool);
    user.drag({{100, 60}, {110, 60}, {120, 60}});
    EXPECT_GT(count(statistic), 1) << tool;
  }
  user.click("Erase");
  user.fill_in("radius", "20");
  user.drag({{100, 60}, {120, 60}});
  for (const char* statistic : {"stones", "bubbles", "corpses", "cells"})
    EXPECT_EQ(count(statistic), 0);

  const auto flow = [&] {
    std::string velocity;
    user.look_into([&](const World& world) { velocity = world.describe({30, 90}).at(1).value; });
    return std::stod(velocity);
  };
  EXPECT_NEAR(flow(), 0, 1e-6);
  user.click("Stir");
  user.drag({{40, 90}, {30, 90}});
  EXPECT_LT(flow(), -0.1);
  user.drag({{200, 90}, {210, 90}});
  user.settle();
  user.press("Ctrl+Z");  // Takes back the second stroke alone.
  EXPECT_LT(flow(), -0.1);
  EXPECT_EQ(banner(), "");
}

TEST_F(Editing, WhatIsSelectedIsMovedCopiedSwitchedOffAndRemoved) {
  paint_rock();
  place_cell({60, 60});
  user.click("Vent");
  user.click(Point{200, 10});
  user.click("Select");
  user.click("with terrain");
  user.settle();
  user.drag({{25, 25}, {95, 70}});
  user.drag({{60, 30}, {60, 70}});
  user.settle();
  EXPECT_EQ(what_is_at({60, 44}), "water");
  EXPECT_EQ(what_is_at({60, 84}), "rock");
  EXPECT_EQ(what_is_at({60, 100}), "cell");
  user.drag({{60, 70}, {150, 70}}, Qt::ControlModifier);
  EXPECT_EQ(count("cells"), 2);
  user.press("Del");
  EXPECT_EQ(count("cells"), 1);
  EXPECT_EQ(what_is_at({60, 84}), "water");
  EXPECT_EQ(what_is_at({150, 84}), "rock");

  user.settle();
  user.click(Point{200, 0.5});
  inspection_of("vent");
  user.press("X");
  user.run_to(100);
  EXPECT_EQ(count("bubbles"), 0);
  user.press("Shift+X");
  user.run_to(200);
  EXPECT_GT(count("bubbles"), 0);
}

TEST_F(Editing, AParameterIsSetCheckedAndUndoneAndAFixedOneShapesANewWorld) {
  const auto value = [&](const char* key) {
    double found = 0;
    user.look_into([&](const World& world) { found = world.settings()->number(key); });
    return found;
  };
  user.press("Ctrl+2");
  user.fill_in("search", "eddies");
  user.fill_in("fluid.viscosity", "0.2");
  user.fill_in("fluid.viscosity", "7");
  EXPECT_EQ(value("fluid.viscosity"), 0.2);
  user.click(user.canvas());
  user.settle();
  user.press("Ctrl+Z");
  const auto* shown = user.find<QWidget>("fluid.viscosity").findChild<QLineEdit*>();
  User::wait_until([&] { return shown->text() == "0.01"; }, "the old value");

  user.fill_in("search", "sea.width");
  user.fill_in("sea.width", "300");
  EXPECT_EQ(value("sea.width"), 256);
  user.answers = {"Discard"};
  user.click("Start a new world");
  user.settle();
  EXPECT_EQ(value("sea.width"), 300);
  EXPECT_EQ(value("fluid.viscosity"), 0.01);
}

TEST_F(Editing, APreviewChangesOnlyThePictureUntilItIsApplied) {
  const std::uint64_t untouched = user.hash();
  const Colour water = colour_at({100, 2});
  user.press("Ctrl+5");
  user.click("Preview");
  User::wait_until([&] { return colour_at({100, 2}) != water; }, "the preview");
  EXPECT_EQ(user.hash(), untouched);
  user.click("Apply");
  EXPECT_EQ(what_is_at({100, 2}), "rock");
}

TEST_F(Editing, TheCatalogueIsChangedRandomisedAndAddedTo) {
  const std::uint64_t untouched = user.hash();
  user.press("Ctrl+4");
  User::wait_until([&] { return user.window().findChild<QWidget*>("cooldown"); }, "the form");
  user.settle();
  user.fill_in("cooldown", "77");
  const std::uint64_t changed = user.hash();
  EXPECT_NE(changed, untouched);
  user.click("Randomise all");
  EXPECT_NE(user.hash(), changed);
  user.settle();
  user.press("Ctrl+Z");
  EXPECT_EQ(user.hash(), changed);

  write_genome("grow 1 oar ");
  const auto& verdict = user.find<QLabel>("verdict");
  User::wait_until([&] { return verdict.text().contains("oar"); }, "the fault");
  user.press("Ctrl+4");
  user.answers = {"oar"};
  user.click("New…");
  User::wait_until([&] { return verdict.text().contains("1 instruction"); }, "the new organelle");
}

TEST_F(Editing, AFaultyGenomeIsMarkedAndReleasesNothing) {
  write_genome("nothing\ngrow 1 spoke ");
  place_cell({100, 60});
  EXPECT_THAT(banner(), HasSubstr("Line 2"));
  EXPECT_THAT(user.find<QLabel>("verdict").text().toStdString(), HasSubstr("spikes"));
  EXPECT_EQ(count("cells"), 0);
  user.start_again();
  user.open("ocean/tank");
  EXPECT_EQ(user.find<QPlainTextEdit>("genome").toPlainText(), "nothing\ngrow 1 spoke ");
}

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
  EXPECT_EQ(user.desk().status().now, Moment());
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

int main(int argc, char** argv) {
  testing::InitGoogleMock(&argc, argv);
  const QApplication application(argc, argv);
  QApplication::setQuitOnLastWindowClosed(false);
  biotope::viewer::prepare_process();
  return RUN_ALL_TESTS();
}
