#include <QPlainTextEdit>

#include "in_the_window.hpp"

namespace biotope::viewer {
namespace {

using testing::Contains;
using testing::Field;
using testing::HasSubstr;
using testing::Not;

/// A centipede named donor, and two grubs named host and twin.
class Gardening : public InTheWindow {
 protected:
  Gardening() { user.open("garden/graft"); }

  const Diorama& seen() const { return *user.solid_canvas().diorama(); }
  void click_on(const std::string& part) const {
    user.click(user.canvas(), user.pixel_of_part(part));
    user.settle();
  }
  void press(const QString& keys) const {
    user.press(keys);
    user.settle();
  }
  Point place_of_the_chosen() const {
    Point at;
    user.look_into(
        [&](const World& world) { at = world.locate(user.desk().sight().chosen).at(0).at; });
    return at;
  }
};

TEST_F(Gardening, TheCameraKeepsUpWithLifeUntilItIsTakenInHand) {
  const Orbit first = seen().orbit;
  user.run_to(100);
  EXPECT_NE(seen().orbit.focus, first.focus);

  user.drag(user.canvas(), {{100, 100}, {150, 100}, {200, 100}});
  user.scroll_over({300, 200}, 2);
  user.settle();
  const Orbit held = seen().orbit;
  EXPECT_LT(held.azimuth, first.azimuth);
  EXPECT_LT(held.distance, first.distance);
  user.run_to(200);
  EXPECT_EQ(seen().orbit, held);
  press("W");
  EXPECT_EQ(seen().orbit.azimuth, first.azimuth);
}

TEST_F(Gardening, AClickShowsAPartAndOverlaysShowRaysAndWetPoints) {
  const auto neurons = Contains(Field(&Table::title, "Neurons"));
  click_on("hip of donor");
  EXPECT_EQ(inspection_of("hip of donor").gauges.size(), 3);
  EXPECT_THAT(inspection_of("hip of donor").tables, neurons);
  click_on("head of twin");
  EXPECT_THAT(inspection_of("head of twin").tables, Not(neurons));

  user.open("garden/pond", {"founders.2.genome=clover", "founders.2.headstart=10"});
  user.run_to(60);
  EXPECT_TRUE(seen().threads.empty() && seen().beads.empty());
  press("Alt+1");
  EXPECT_TRUE(!seen().threads.empty() && seen().beads.empty());
  press("Alt+2");
  EXPECT_FALSE(seen().beads.empty());
}

TEST_F(Gardening, EachToolIsOneStepOfUndoAndASavedGardenIsTheSame) {
  const std::uint64_t untouched = user.hash();
  const std::int64_t parts = count("parts");
  user.click("Graft");
  click_on("hip of donor");
  EXPECT_EQ(user.hash(), untouched);
  click_on("trunk of twin");
  EXPECT_NO_THROW(std::ignore = user.pixel_of_part("leg of twin"));
  user.click("Prune");
  click_on("leg of donor");
  EXPECT_EQ(count("parts"), parts - 1);
  user.click("Plant");
  user.click(user.canvas(), user.pixel_of({1, 0, 0}));
  EXPECT_EQ(count("animals"), 4);
  user.click("Roof");
  user.drag(user.canvas(), {user.pixel_of({-1, 0, -1}), {user.canvas().width() + 20, 300}});
  user.settle();
  EXPECT_EQ(user.desk().status().undo, "Put up a roof");

  const std::uint64_t edited = user.hash();
  save_as(mine);
  EXPECT_EQ(hash_from({"inspect", mine}), edited);
  for (int edit = 0; edit < 4; ++edit) press("Ctrl+Z");
  EXPECT_EQ(user.hash(), untouched);
}

TEST_F(Gardening, APushMovesABodyThatWouldLieStill) {
  click_on("head of twin");
  const Point start = place_of_the_chosen();
  user.run_to(40);
  EXPECT_NEAR(place_of_the_chosen().x, start.x, 0.02);
  user.click("Push");
  const QPoint head = user.pixel_of_part("head of twin");
  user.drag(user.canvas(), {head, head + QPoint(60, 0)});
  user.run_to(80);
  EXPECT_GT(place_of_the_chosen().x, start.x + 0.1);
}

TEST_F(Gardening, ALivingBodyGrowsByItsRewrittenRulesButNotByFaultyOnes) {
  click_on("head of twin");
  inspection_of("head of twin");
  user.click("Edit genome");
  auto& editor = user.find<QPlainTextEdit>("genome");
  User::wait_until([&] { return editor.toPlainText().contains("grub"); }, "the genome");
  const QString genome = editor.toPlainText();
  const auto rewrite = [&](const QString& tissue) {
    editor.setPlainText(genome + "[[rules]]\ntissue = 'head'\ndo = 'bud'\nface = 'top'\ninto = '" +
                        tissue + "'\n");
    user.click("Rewrite the chosen");
    user.settle();
  };
  const std::uint64_t untouched = user.hash();
  rewrite("horn");
  EXPECT_THAT(banner(), HasSubstr("nothing was rewritten"));
  EXPECT_EQ(user.hash(), untouched);

  user.run_to(100);
  const std::int64_t parts_without = count("parts");
  press("Home");
  rewrite("trunk");
  user.run_to(100);
  EXPECT_GT(count("parts"), parts_without);
}

}  // namespace
}  // namespace biotope::viewer
