#include <QPlainTextEdit>

#include "window_fixture.hpp"

namespace biotope::viewer {
namespace {

using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::Not;

/// A centipede named donor, and two grubs named host and twin.
class GardenUi : public WindowFixture {
 protected:
  GardenUi() { driver.open("garden/graft"); }

  const Scene3d& seen() const { return *driver.canvas_3d().scene_3d(); }
  void click_on(const std::string& part) const {
    driver.click(driver.canvas(), driver.pixel_of_part(part));
    driver.wait_until_idle();
  }
  void press(const QString& keys) const {
    driver.press(keys);
    driver.wait_until_idle();
  }
};

TEST_F(GardenUi, TheCameraKeepsUpWithLifeUntilTheUserMovesIt) {
  const Orbit first = seen().orbit;
  driver.run_to(100);
  EXPECT_NE(seen().orbit.focus, first.focus);

  driver.drag(driver.canvas(), {{100, 100}, {150, 100}, {200, 100}});
  driver.scroll_over({300, 200}, 2);
  driver.wait_until_idle();
  const Orbit held = seen().orbit;
  EXPECT_LT(held.azimuth, first.azimuth);
  EXPECT_LT(held.distance, first.distance);
  driver.run_to(200);
  EXPECT_EQ(seen().orbit, held);
  press("W");
  EXPECT_EQ(seen().orbit.azimuth, first.azimuth);
}

TEST_F(GardenUi, AClickShowsABodyASecondItsPartAndOverlaysShowRaysAndWetPoints) {
  const auto neurons = Contains(Field(&InspectionTable::title, "Neurons"));
  click_on("hip of donor");
  EXPECT_THAT(inspection_of("donor").tables, Contains(Field(&InspectionTable::title, "Life")));
  click_on("hip of donor");
  EXPECT_EQ(inspection_of("hip of donor").gauges.size(), 3);
  EXPECT_THAT(inspection_of("hip of donor").tables, neurons);
  click_on("head of twin");
  click_on("head of twin");
  EXPECT_THAT(inspection_of("head of twin").tables, Not(neurons));

  driver.open("garden/pond", {"founders.2.genome=clover", "founders.2.headstart=10"});
  driver.run_to(60);
  EXPECT_TRUE(seen().lines.empty() && seen().markers.empty());
  press("Alt+1");
  EXPECT_TRUE(!seen().lines.empty() && seen().markers.empty());
  press("Alt+2");
  EXPECT_FALSE(seen().markers.empty());
}

TEST_F(GardenUi, EachToolIsOneStepOfUndoAndASavedGardenIsTheSame) {
  const std::uint64_t untouched = driver.hash();
  const std::int64_t parts = count("parts");
  driver.click("Graft");
  click_on("hip of donor");
  EXPECT_EQ(driver.hash(), untouched);
  click_on("trunk of twin");
  EXPECT_NO_THROW(std::ignore = driver.pixel_of_part("leg of twin"));
  driver.click("Prune");
  click_on("leg of donor");
  EXPECT_EQ(count("parts"), parts - 1);
  driver.click("Plant");
  driver.click(driver.canvas(), driver.pixel_of({1, 0, 0}));
  EXPECT_EQ(count("animals"), 4);
  driver.click("Roof");
  driver.drag(driver.canvas(), {driver.pixel_of({-1, 0, -1}), {driver.canvas().width() + 20, 200}});
  driver.wait_until_idle();
  EXPECT_EQ(driver.controller().status().undo, "Put up a roof");

  const std::uint64_t edited = driver.hash();
  save_as(run_folder);
  EXPECT_EQ(hash_from({"inspect", run_folder}), edited);
  for (int edit = 0; edit < 4; ++edit) press("Ctrl+Z");
  EXPECT_EQ(driver.hash(), untouched);
}

TEST_F(GardenUi, APushMovesABodyThatWouldLieStill) {
  click_on("head of twin");
  const Point start = place_of_the_chosen();
  driver.run_to(40);
  EXPECT_NEAR(place_of_the_chosen().x, start.x, 0.02);
  driver.click("Push");
  const QPoint head = driver.pixel_of_part("head of twin");
  driver.drag(driver.canvas(), {head, head + QPoint(60, 0)});
  driver.run_to(80);
  EXPECT_GT(place_of_the_chosen().x, start.x + 0.1);
}

TEST_F(GardenUi, ALivingBodyGrowsByItsRewrittenRulesButNotByFaultyOnes) {
  click_on("head of twin");
  inspection_of("twin");
  driver.click("Edit genome");
  auto& editor = driver.find<QPlainTextEdit>("genome");
  WindowDriver::wait_until([&] { return editor.toPlainText().contains("grub"); }, "the genome");
  const QString genome = editor.toPlainText();
  const auto rewrite = [&](const QString& tissue) {
    editor.setPlainText(genome + "[[rules]]\ntissue = 'head'\ndo = 'bud'\nface = 'top'\ninto = '" +
                        tissue + "'\n");
    driver.click("Rewrite the chosen");
    driver.wait_until_idle();
  };
  const std::uint64_t untouched = driver.hash();
  rewrite("horn");
  EXPECT_THAT(banner(), HasSubstr("nothing was rewritten"));
  EXPECT_EQ(driver.hash(), untouched);

  driver.run_to(100);
  const std::int64_t parts_without = count("parts");
  press("Home");
  rewrite("trunk");
  driver.run_to(100);
  EXPECT_GT(count("parts"), parts_without);
}

}  // namespace
}  // namespace biotope::viewer
