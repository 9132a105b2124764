#include <QLineEdit>
#include <QPlainTextEdit>

#include "in_the_window.hpp"

namespace biotope::viewer {
namespace {

using testing::HasSubstr;

class Editing : public InATank {};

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

TEST_F(Editing, AFrameThatBeginsOnACellDoesNotMoveIt) {
  place_cell({60, 60});
  place_cell({70, 70});
  const std::uint64_t untouched = user.hash();
  user.click("Select");
  user.drag({{59, 59}, {80, 80}});
  EXPECT_EQ(user.desk().sight().chosen.size(), 2U);
  EXPECT_EQ(user.hash(), untouched);

  user.press("Esc");
  user.click(Point{60, 60});
  user.drag({{60, 60}, {40, 90}});
  EXPECT_EQ(what_is_at({40, 90}), "cell");
  EXPECT_EQ(what_is_at({70, 70}), "cell");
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

TEST_F(Editing, TheMessageAboutAFaultyGenomeGoesOnceCellsAreReleased) {
  write_genome("grow 1 spoke ");
  place_cell({100, 60});
  EXPECT_THAT(banner(), HasSubstr("no cell was released"));
  write_genome("nothing ");
  place_cell({100, 60});
  EXPECT_EQ(count("cells"), 1);
  EXPECT_EQ(banner(), "");
}

}  // namespace
}  // namespace biotope::viewer
