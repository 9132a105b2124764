#include <QAction>
#include <QDockWidget>
#include <QScreen>
#include <QToolBar>
#include <QTreeWidget>

#include "fixtures/pond.hpp"
#include "fixtures/scratch.hpp"
#include "in_the_window.hpp"
#include "viewer/panels/live_panel.hpp"

namespace biotope::viewer {
namespace {

class Watching : public InTheWindow {};

TEST_F(Watching, EveryBuiltInHasAPictureAndItsCardStartsIt) {
  for (const QObject* card :
       user.window().findChildren<QWidget*>(QRegularExpression("^(ocean|garden)/")))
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
  const Viewpoint& viewpoint = user.viewpoint();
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

TEST_F(Watching, ZoomKeepsWhatIsUnderTheMouseAtTheWorldsEdgesToo) {
  // One is wider than the canvas, and the other taller.
  for (const auto& [scenario, size] :
       {std::pair{"ocean/tank", "sea.width=768"}, std::pair{"herd/flock", "map.height=300"}}) {
    user.open(scenario, {size});
    const Viewpoint& viewpoint = user.viewpoint();
    const Region whole = user.desk().charter().extent.whole;
    const QPoint mouse = viewpoint.to_screen({whole.left + 4, whole.top - 4}).toPoint();
    const Point spot = viewpoint.to_world(mouse);
    const Point middle = viewpoint.centre();
    user.scroll_over(mouse, 8);
    user.settle();
    EXPECT_LT((viewpoint.to_screen(spot) - mouse).manhattanLength(), 2) << scenario;
    user.scroll_over({9, 9}, -20);
    user.settle();
    EXPECT_NEAR(viewpoint.centre().y, middle.y, 1e-6);
  }
}

TEST_F(Watching, EveryWorldOpensAtASpeedThatCanBeWatched) {
  const std::map<std::string, double> speeds = {
      {"ocean", 120}, {"garden", 60}, {"patches", 30}, {"herd", 40}, {"floor", 30}};
  for (const WorldKind& kind : world_kinds()) {
    user.open(kind.name.c_str());
    EXPECT_EQ(user.desk().speed(), speeds.at(kind.name)) << kind.name;
    user.press("]");
    EXPECT_GT(user.desk().speed(), speeds.at(kind.name));
    user.press("[");
    EXPECT_EQ(user.desk().speed(), speeds.at(kind.name));
  }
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

TEST_F(Watching, PanelsFromALargeScreenLeaveTheWorldItsRoomOnASmallOne) {
  const QSize small(1280, 720);
  const QSize large(3840, 2160);
  user.start_again(small);
  user.open("ocean/tank");
  const QSize usual = user.canvas().size();
  const auto is_usual = [&] {
    return QPoint(user.canvas().width() - usual.width(), user.canvas().height() - usual.height())
               .manhattanLength() < 12;
  };
  for (const bool starts_again : {true, false}) {
    user.press("P");
    user.window().resize(large);
    for (QAction* action : user.window().findChildren<QAction*>()) {
      if (action->text() == "Reset the layout") action->trigger();
    }
    User::wait_until([&] { return user.find<QWidget>("Inspector").width() > 800; }, "wide panels");
    if (starts_again) {
      ASSERT_TRUE(user.window().close());
      user.start_again(small);
      user.open("ocean/tank");
    } else {
      user.window().resize(small);
    }
    User::wait_until(is_usual, "the world to have its room");
    EXPECT_GT(user.find<QWidget>("species").width(), 150);
  }
}

TEST_F(Watching, APanelThatWasWidenedStaysSo) {
  user.open("ocean/tank");
  auto& panel = user.find<QDockWidget>("Inspector");
  qobject_cast<QMainWindow*>(panel.parent())->resizeDocks({&panel}, {700}, Qt::Horizontal);
  User::wait_until([&] { return panel.width() == 700; }, "a wide panel");
  ASSERT_TRUE(user.window().close());
  user.start_again({1366, 740});
  user.open("ocean/tank");
  EXPECT_EQ(user.find<QDockWidget>("Inspector").width(), 700);
}

TEST_F(Watching, TheSmallestWindowStillShowsEveryTool) {
  user.open("ocean/tank");
  user.window().resize(user.window().minimumSizeHint());
  user.settle();
  const auto& tools = user.find<QToolBar>("tools");
  ASSERT_EQ(tools.actions().size(), 10);
  User::wait_until([&] { return tools.toolButtonStyle() == Qt::ToolButtonIconOnly; }, "bare tools");
  user.settle();
  for (QAction* tool : tools.actions())
    EXPECT_TRUE(tools.widgetForAction(tool)->isVisible()) << tool->text().toStdString();
}

/// Its question fails at steps 1 and 2.
class FicklePanel final : public LivePanel {
 public:
  explicit FicklePanel(Desk& desk) : LivePanel(desk, {}) { keep_up_unseen(); }

  std::uint64_t shown = 0;
  std::atomic<std::uint64_t> asked = 0;

 private:
  Simulation::Question question() override {
    return [this](const Session& session) {
      const std::uint64_t step = asked = session.now().step;
      if (step == 1 || step == 2) throw std::runtime_error("no answer");
      return [this, step] { shown = step; };
    };
  }
};

TEST_F(Watching, APanelWhoseQuestionFailsSaysSoOnceAndCatchesUp) {
  user.open("ocean/tank");
  auto* panel = new FicklePanel(user.desk());
  panel->setParent(&user.window());
  user.run_to(1);
  User::wait_until([&] { return banner().ends_with("no answer"); }, "the message");
  user.click("✕");
  user.run_to(2);
  User::wait_until([&] { return panel->asked == 2; }, "the next question");
  user.run_to(3);
  User::wait_until([&] { return panel->shown == 3; }, "an answer");
  EXPECT_EQ(banner(), "");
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

}  // namespace
}  // namespace biotope::viewer
