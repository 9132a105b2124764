#include <QAction>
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
