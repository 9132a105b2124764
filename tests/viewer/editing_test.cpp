#include <QLineEdit>
#include <QPlainTextEdit>

#include "window_fixture.hpp"

namespace biotope::viewer {
namespace {

using testing::HasSubstr;

class Editing : public OceanTankFixture {};

TEST_F(Editing, PaintWritePlaceInspectUndoRewindSaveAndReopen) {
  const Colour water = colour_at({60, 44});
  paint_rock();
  EXPECT_EQ(what_is_at({60, 44}), "rock");
  EXPECT_EQ(what_is_at({60, 70}), "water");
  EXPECT_NE(colour_at({60, 44}), water);
  driver.run_to(100);
  const std::uint64_t lifeless = driver.hash();

  write_genome("species spiky\ngrow 1 spi\t\nwait: jump wait");
  EXPECT_EQ(driver.find<QPlainTextEdit>("genome").toPlainText().toStdString(),
            "species spiky\ngrow 1 spikes\nwait: jump wait");
  place_cell({150, 80});
  driver.run_to(500);
  driver.click(Point{150, 80});
  const Inspection& cell = inspection_of("spiky");
  EXPECT_THAT(cell.tables.at(2).rows.at(0).cells, testing::Contains("spikes"));
  EXPECT_EQ(cell.tables.back().rows.at(1).tone, InspectionTable::Tone::active);
  const std::uint64_t last = driver.hash();

  driver.press("Ctrl+Alt+Z");
  EXPECT_EQ(driver.hash(), lifeless);
  driver.press("End");
  driver.wait_until_idle();
  driver.press("Ctrl+Z");
  EXPECT_EQ(count("cells"), 0);
  driver.wait_until_idle();
  driver.press("Ctrl+Z");
  EXPECT_EQ(what_is_at({60, 44}), "water");
  for (int redo = 0; redo < 2; ++redo) {
    driver.wait_until_idle();
    driver.press("Ctrl+Y");
  }
  EXPECT_EQ(driver.hash(), last);

  driver.wait_until_idle();
  const auto& track = driver.find<QWidget>("track");
  driver.drag(track, {{track.width() - 9, 13}, {track.width() / 2, 13}, {track.width() / 10, 13}});
  driver.wait_until_idle();
  EXPECT_NEAR(driver.controller().status().now.step, 45, 10);
  EXPECT_EQ(count("cells"), 0);
  driver.run_to(500);
  EXPECT_EQ(driver.hash(), last);

  save_as(run_folder);
  EXPECT_EQ(hash_from({"inspect", run_folder}), last);
  ASSERT_TRUE(driver.window().close());
  driver.start_again({1366, 740});
  driver.click("my run");
  driver.wait_until_idle();
  EXPECT_EQ(driver.hash(), last);
  driver.run_to(800);
  EXPECT_EQ(hash_from({"resume", run_folder, "--steps", "800", "--no-picture"}), driver.hash());
  EXPECT_EQ(messages(), "");
}

TEST_F(Editing, EachBrushBringsItsOwnAndTheEraserTakesThemAway) {
  for (const auto& [tool, statistic] : {std::pair{"Stones", "stones"},
                                        {"Bubbles", "bubbles"},
                                        {"Corpses", "corpses"},
                                        {"Cells", "cells"}}) {
    EXPECT_EQ(count(statistic), 0);
    driver.click(tool);
    driver.drag({{100, 60}, {110, 60}, {120, 60}});
    EXPECT_GT(count(statistic), 1) << tool;
  }
  driver.click("Erase");
  driver.fill_in("radius", "20");
  driver.drag({{100, 60}, {120, 60}});
  for (const char* statistic : {"stones", "bubbles", "corpses", "cells"})
    EXPECT_EQ(count(statistic), 0);

  const auto flow = [&] {
    std::string velocity;
    driver.read_world([&](const World& world) {
      velocity = world.inspector().describe({30, 90}).at(1).value;
    });
    return std::stod(velocity);
  };
  EXPECT_NEAR(flow(), 0, 1e-6);
  driver.click("Stir");
  driver.drag({{40, 90}, {30, 90}});
  EXPECT_LT(flow(), -0.1);
  driver.drag({{200, 90}, {210, 90}});
  driver.wait_until_idle();
  driver.press("Ctrl+Z");  // Takes back the second stroke alone.
  EXPECT_LT(flow(), -0.1);
  EXPECT_EQ(banner(), "");
}

TEST_F(Editing, WhatIsSelectedIsMovedCopiedSwitchedOffAndRemoved) {
  paint_rock();
  place_cell({60, 60});
  driver.click("Vent");
  driver.click(Point{200, 10});
  driver.click("Select");
  driver.click("with terrain");
  driver.wait_until_idle();
  driver.drag({{25, 25}, {95, 70}});
  driver.drag({{60, 30}, {60, 70}});
  driver.wait_until_idle();
  EXPECT_EQ(what_is_at({60, 44}), "water");
  EXPECT_EQ(what_is_at({60, 84}), "rock");
  EXPECT_EQ(what_is_at({60, 100}), "cell");
  driver.drag({{60, 70}, {150, 70}}, Qt::ControlModifier);
  EXPECT_EQ(count("cells"), 2);
  driver.press("Del");
  EXPECT_EQ(count("cells"), 1);
  EXPECT_EQ(what_is_at({60, 84}), "water");
  EXPECT_EQ(what_is_at({150, 84}), "rock");

  driver.wait_until_idle();
  driver.click(Point{200, 0.5});
  inspection_of("vent");
  driver.press("X");
  driver.run_to(100);
  EXPECT_EQ(count("bubbles"), 0);
  driver.press("Shift+X");
  driver.run_to(200);
  EXPECT_GT(count("bubbles"), 0);
}

TEST_F(Editing, AFrameThatBeginsOnACellDoesNotMoveIt) {
  place_cell({60, 60});
  place_cell({70, 70});
  const std::uint64_t untouched = driver.hash();
  driver.click("Select");
  driver.drag({{59, 59}, {80, 80}});
  EXPECT_EQ(driver.controller().chosen().size(), 2U);
  EXPECT_EQ(driver.hash(), untouched);

  driver.press("Esc");
  driver.click(Point{60, 60});
  driver.drag({{60, 60}, {40, 90}});
  EXPECT_EQ(what_is_at({40, 90}), "cell");
  EXPECT_EQ(what_is_at({70, 70}), "cell");
}

TEST_F(Editing, AParameterIsSetCheckedAndUndoneAndAFixedOneShapesANewWorld) {
  const auto value = [&](const char* key) {
    double found = 0;
    driver.read_world([&](const World& world) { found = world.settings()->number(key); });
    return found;
  };
  driver.press("Ctrl+2");
  driver.fill_in("search", "eddies");
  driver.fill_in("fluid.viscosity", "0.2");
  driver.fill_in("fluid.viscosity", "7");
  EXPECT_EQ(value("fluid.viscosity"), 0.2);
  driver.click(driver.canvas());
  driver.wait_until_idle();
  driver.press("Ctrl+Z");
  const auto* shown = driver.find<QWidget>("fluid.viscosity").findChild<QLineEdit*>();
  WindowDriver::wait_until([&] { return shown->text() == "0.01"; }, "the old value");

  driver.fill_in("search", "sea.width");
  driver.fill_in("sea.width", "300");
  EXPECT_EQ(value("sea.width"), 256);
  driver.answers = {"Discard"};
  driver.click("Start a new world");
  driver.wait_until_idle();
  EXPECT_EQ(value("sea.width"), 300);
  EXPECT_EQ(value("fluid.viscosity"), 0.01);
}

TEST_F(Editing, APreviewChangesOnlyThePictureUntilItIsApplied) {
  const std::uint64_t untouched = driver.hash();
  const Colour water = colour_at({100, 2});
  driver.press("Ctrl+5");
  driver.click("Preview");
  WindowDriver::wait_until([&] { return colour_at({100, 2}) != water; }, "the preview");
  EXPECT_EQ(driver.hash(), untouched);
  driver.click("Apply");
  EXPECT_EQ(what_is_at({100, 2}), "rock");
}

TEST_F(Editing, TheCatalogueIsChangedRandomisedAndAddedTo) {
  const std::uint64_t untouched = driver.hash();
  driver.press("Ctrl+4");
  WindowDriver::wait_until([&] { return driver.window().findChild<QWidget*>("cooldown"); },
                           "the form");
  driver.wait_until_idle();
  driver.fill_in("cooldown", "77");
  const std::uint64_t changed = driver.hash();
  EXPECT_NE(changed, untouched);
  driver.click("Randomise all");
  EXPECT_NE(driver.hash(), changed);
  driver.wait_until_idle();
  driver.press("Ctrl+Z");
  EXPECT_EQ(driver.hash(), changed);

  write_genome("grow 1 oar ");
  const auto& verdict = driver.find<QLabel>("verdict");
  WindowDriver::wait_until([&] { return verdict.text().contains("oar"); }, "the fault");
  driver.press("Ctrl+4");
  driver.answers = {"oar"};
  driver.click("New…");
  WindowDriver::wait_until([&] { return verdict.text().contains("1 instruction"); },
                           "the new organelle");
}

TEST_F(Editing, AFaultyGenomeIsMarkedAndReleasesNothing) {
  write_genome("nothing\ngrow 1 spoke ");
  place_cell({100, 60});
  EXPECT_THAT(banner(), HasSubstr("Line 2"));
  EXPECT_THAT(driver.find<QLabel>("verdict").text().toStdString(), HasSubstr("spikes"));
  EXPECT_EQ(count("cells"), 0);
  driver.start_again();
  driver.open("ocean/tank");
  EXPECT_EQ(driver.find<QPlainTextEdit>("genome").toPlainText(), "nothing\ngrow 1 spoke ");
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
