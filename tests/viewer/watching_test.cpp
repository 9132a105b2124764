#include <QAction>
#include <QDockWidget>
#include <QScreen>
#include <QToolBar>
#include <QTreeWidget>

#include "fixtures/pond.hpp"
#include "fixtures/scratch.hpp"
#include "viewer/panels/live_panel.hpp"
#include "window_fixture.hpp"

namespace biotope::viewer {
namespace {

class Watching : public WindowFixture {};

TEST_F(Watching, EveryBuiltInHasAPictureAndItsCardStartsIt) {
  for (const QObject* card :
       driver.window().findChildren<QWidget*>(QRegularExpression("^(ocean|garden)/")))
    EXPECT_FALSE(QImage(":/gallery/" + card->objectName().replace('/', '-') + ".jpg").isNull());
  driver.click("ocean/vents");
  driver.wait_until_idle();
  WindowDriver::wait_until([&] { return driver.controller().status().now.step > 20; }, "it to run");
  driver.press("Space");
  driver.wait_until_idle();
  const std::uint64_t step = driver.controller().status().now.step;
  driver.press(".");
  driver.wait_until_idle();
  EXPECT_EQ(driver.controller().status().now.step, step + 1);
  // Drawing and asking have changed nothing.
  EXPECT_EQ(driver.hash(), hash_from({"run", "ocean/vents", "--no-picture", "--no-report", "--out",
                                      run_folder, "--steps", QString::number(step + 1)}));
}

TEST_F(Watching, ZoomKeepsWhatIsUnderTheMouseAndFollowingKeepsUpWithACell) {
  driver.open("ocean/tank",
              {"founders.1.genome=drifter", "founders.1.at=60,60", "fluid.push=2e-5"});
  const Viewport& viewport = driver.viewport();
  const QPointF before = viewport.to_screen({60, 60});
  const double whole = viewport.pixel();
  driver.scroll({60, 60}, 5);
  driver.wait_until_idle();
  EXPECT_LT(viewport.pixel(), whole / 3);
  EXPECT_LT((viewport.to_screen({60, 60}) - before).manhattanLength(), 6);

  driver.click(Point{60, 60});
  driver.press("F");
  driver.run_to(1500);
  const Point cell = place_of_the_chosen();
  EXPECT_GT(cell.x, 70);
  EXPECT_NEAR(viewport.centre().x, cell.x, 0.01);
  driver.press("Left");  // To pan is to stop following.
  driver.run_to(1800);
  EXPECT_LT(viewport.centre().x, cell.x);
}

TEST_F(Watching, ZoomKeepsWhatIsUnderTheMouseAtTheWorldsEdgesToo) {
  // One is wider than the canvas, and the other taller.
  for (const auto& [scenario, size] :
       {std::pair{"ocean/tank", "sea.width=768"}, std::pair{"herd/flock", "map.height=300"}}) {
    driver.open(scenario, {size});
    const Viewport& viewport = driver.viewport();
    const Region whole = driver.controller().extent().whole;
    const QPoint mouse = viewport.to_screen({whole.left + 4, whole.top - 4}).toPoint();
    const Point spot = viewport.to_world(mouse);
    const Point middle = viewport.centre();
    driver.scroll_over(mouse, 8);
    driver.wait_until_idle();
    EXPECT_LT((viewport.to_screen(spot) - mouse).manhattanLength(), 2) << scenario;
    driver.scroll_over({9, 9}, -20);
    driver.wait_until_idle();
    EXPECT_NEAR(viewport.centre().y, middle.y, 1e-6);
  }
}

TEST_F(Watching, EveryWorldOpensAtASpeedThatCanBeWatched) {
  const std::map<std::string, double> speeds = {
      {"ocean", 120}, {"garden", 60}, {"patches", 30}, {"herd", 40}, {"floor", 30}};
  for (const WorldKind& kind : world_kinds()) {
    driver.open(kind.name.c_str());
    EXPECT_EQ(driver.controller().speed(), speeds.at(kind.name)) << kind.name;
    driver.press("]");
    EXPECT_GT(driver.controller().speed(), speeds.at(kind.name));
    driver.press("[");
    EXPECT_EQ(driver.controller().speed(), speeds.at(kind.name));
  }
}

TEST_F(Watching, ColouringsAndTheSpeciesListChangeHowCellsLook) {
  driver.open("ocean/tank",
              {"founders.1.genome=drifter", "founders.1.at=60,60", "founders.1.species=<b>a</b>",
               "founders.2.genome=grazer", "founders.2.at=66,60"});
  driver.scroll({63, 60}, 6);
  driver.wait_until_idle();
  const auto& list = driver.find<QTreeWidget>("species");
  WindowDriver::wait_until([&] { return list.topLevelItemCount() == 2; }, "the species");
  const Colour plain = colour_at({60, 60});
  const Colour other = colour_at({66, 60});
  const QTreeWidgetItem* row = list.findItems("<b>a</b>", Qt::MatchExactly).at(0);
  driver.click(*list.viewport(), list.visualItemRect(row).center());
  driver.wait_until_idle();
  EXPECT_EQ(colour_at({60, 60}), plain);
  EXPECT_NE(colour_at({66, 60}), other);
  driver.click(driver.canvas());
  driver.press("C");
  driver.press("C");
  driver.wait_until_idle();
  EXPECT_EQ(driver.controller().view_state().request.colouring, "energy");
  EXPECT_NE(colour_at({60, 60}), plain);
}

TEST_F(Watching, TheLayoutIsRememberedCanBeResetAndFitsTheScreen) {
  driver.open("ocean/tank");
  const QSize usual = driver.canvas().size();
  EXPECT_LE(driver.window().minimumSizeHint().width(), 1000);
  EXPECT_LE(driver.window().minimumSizeHint().height(), 560);
  driver.press("H");
  driver.window().setGeometry(900, 600, 3000, 2000);
  ASSERT_TRUE(driver.window().close());
  driver.start_again();
  EXPECT_TRUE(driver.window().screen()->geometry().contains(driver.window().geometry()));

  driver.start_again({1366, 740});
  driver.open("ocean/tank");
  EXPECT_GT(driver.canvas().width(), usual.width());
  for (QAction* action : driver.window().findChildren<QAction*>()) {
    if (action->text() == "Reset the layout") action->trigger();
  }
  WindowDriver::wait_until([&] { return driver.canvas().size() == usual; }, "the usual layout");
}

TEST_F(Watching, PanelsFromALargeScreenLeaveTheWorldItsRoomOnASmallOne) {
  const QSize small(1280, 720);
  const QSize large(3840, 2160);
  driver.start_again(small);
  driver.open("ocean/tank");
  const QSize usual = driver.canvas().size();
  const auto is_usual = [&] {
    return QPoint(driver.canvas().width() - usual.width(),
                  driver.canvas().height() - usual.height())
               .manhattanLength() < 12;
  };
  for (const bool starts_again : {true, false}) {
    driver.press("P");
    driver.window().resize(large);
    for (QAction* action : driver.window().findChildren<QAction*>()) {
      if (action->text() == "Reset the layout") action->trigger();
    }
    WindowDriver::wait_until([&] { return driver.find<QWidget>("Inspector").width() > 800; },
                             "wide panels");
    if (starts_again) {
      ASSERT_TRUE(driver.window().close());
      driver.start_again(small);
      driver.open("ocean/tank");
    } else {
      driver.window().resize(small);
    }
    WindowDriver::wait_until(is_usual, "the world to have its room");
    EXPECT_GT(driver.find<QWidget>("species").width(), 150);
  }
}

TEST_F(Watching, APanelThatWasWidenedStaysSo) {
  driver.open("ocean/tank");
  auto& panel = driver.find<QDockWidget>("Inspector");
  qobject_cast<QMainWindow*>(panel.parent())->resizeDocks({&panel}, {700}, Qt::Horizontal);
  WindowDriver::wait_until([&] { return panel.width() == 700; }, "a wide panel");
  ASSERT_TRUE(driver.window().close());
  driver.start_again({1366, 740});
  driver.open("ocean/tank");
  EXPECT_EQ(driver.find<QDockWidget>("Inspector").width(), 700);
}

TEST_F(Watching, TheSmallestWindowStillShowsEveryTool) {
  driver.open("ocean/tank");
  driver.window().resize(driver.window().minimumSizeHint());
  driver.wait_until_idle();
  const auto& tools = driver.find<QToolBar>("tools");
  ASSERT_EQ(tools.actions().size(), 11);
  WindowDriver::wait_until([&] { return tools.toolButtonStyle() == Qt::ToolButtonIconOnly; },
                           "bare tools");
  driver.wait_until_idle();
  for (QAction* tool : tools.actions())
    EXPECT_TRUE(tools.widgetForAction(tool)->isVisible()) << tool->text().toStdString();
}

/// Its question fails at steps 1 and 2.
class FailingPanel final : public LivePanel {
 public:
  explicit FailingPanel(WorldController& controller) : LivePanel(controller, {}) {
    refresh_while_hidden();
  }

  std::uint64_t shown = 0;
  std::atomic<std::uint64_t> asked = 0;

 private:
  Question question() override {
    return [this](const Session& session) {
      const std::uint64_t step = asked = session.now().step;
      if (step == 1 || step == 2) throw std::runtime_error("no answer");
      return [this, step] { shown = step; };
    };
  }
};

TEST_F(Watching, APanelWhoseQuestionFailsSaysSoOnceAndCatchesUp) {
  driver.open("ocean/tank");
  auto* panel = new FailingPanel(driver.controller());
  panel->setParent(&driver.window());
  driver.run_to(1);
  WindowDriver::wait_until([&] { return banner().ends_with("no answer"); }, "the message");
  driver.click("✕");
  driver.run_to(2);
  WindowDriver::wait_until([&] { return panel->asked == 2; }, "the next question");
  driver.run_to(3);
  WindowDriver::wait_until([&] { return panel->shown == 3; }, "an answer");
  EXPECT_EQ(banner(), "");
}

TEST(WatchingAnyWorld, OneWithNoToolsOrPictureOfItsOwnRunsAndIsSaved) {
  WindowDriver driver(test::pond_only());
  test::write_bytes(driver.path("pond.toml").toStdString(), "world = 'pond'");
  driver.open(driver.path("pond.toml"));
  driver.run_to(250);
  driver.answers = {driver.path("run")};
  driver.press("Ctrl+S");
  EXPECT_EQ(Snapshot(RunPaths{driver.path("run").toStdString()}.snapshot(250)).hash(),
            driver.hash());
}

}  // namespace
}  // namespace biotope::viewer
