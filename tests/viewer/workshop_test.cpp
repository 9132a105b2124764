// Designs, cards, regions, undo and the first hints, as a user meets them.
#include <QAbstractButton>
#include <QDir>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBrowser>

#include "system/files.hpp"
#include "viewer/widgets/text_helpers.hpp"
#include "viewer/worlds/ocean/workshop/body_canvas.hpp"
#include "window_fixture.hpp"

namespace biotope::viewer {
namespace {

using testing::HasSubstr;

class WorkshopUi : public OceanTankFixture {
 protected:
  void add_cell(std::size_t parent, double direction) const {
    const auto& body = driver.find<BodyCanvas>("body");
    driver.click(body, body.place_of(parent));
    driver.click(body, body.handle_at(direction));
  }
  QStringList library() const {
    const auto& list = driver.find<QListWidget>("library");
    QStringList rows;
    for (int row = 0; row < list.count(); ++row) rows << list.item(row)->text();
    return rows;
  }
  void open_from_library(const QString& name) const {
    const auto& list = driver.find<QListWidget>("library");
    driver.click(*list.viewport(),
                 list.visualItemRect(list.findItems(name, Qt::MatchStartsWith).at(0)).center());
    driver.click("Open");
  }
};

TEST_F(WorkshopUi, APredatorIsDrawnFedReleasedAndHandedToAnotherSea) {
  driver.press("K");
  driver.fill_in("name", "<b>wolf</b>");
  driver.click("jaw");
  driver.pick("steer 1", "toward prey");
  await_label("costs", "no flagellum obeys it");
  for (const double direction : {0.375, 0.5, 0.625}) {
    add_cell(0, direction);
    driver.click("flagellum");
  }
  await_label("costs", "to build");
  await_label("tank state", "It has 4 cells");
  EXPECT_THAT(label("tank state"), HasSubstr("nothing yet"));
  driver.click("Prey");
  await_label("tank state", "prey 100%");

  driver.answers = {driver.path("my wolf.png")};
  driver.click("Save card…");
  WindowDriver::wait_until([&] { return library().front().startsWith("<b>wolf</b>\nDesigned in"); },
                           "the card");
  driver.click("Release into the sea");
  WindowDriver::wait_until([&] { return banner().find("follows one") != std::string::npos; },
                           "a founder");
  driver.run_to(2500);
  EXPECT_EQ(count("largest_organism"), 4);
  EXPECT_GE(count("cells_in_bodies"), 40);

  driver.answers = {"Discard"};
  driver.open("ocean/arena");
  drop(driver.path("my wolf.png"), driver.canvas());
  WindowDriver::wait_until([&] { return count("cells") == 10; }, "the release");
  EXPECT_THAT(banner(), HasSubstr("<b>wolf</b>"));
  driver.run_to(2500);
  EXPECT_GE(count("cells_in_bodies"), 40);
  EXPECT_EQ(QDir(driver.path("data/biotope/creatures/ocean")).entryList(QDir::Files),
            QStringList{"b wolf b.png"});

  // As an editor would save it.
  QImage plain(64, 64, QImage::Format_RGB32);
  plain.fill(0);
  plain.save(driver.path("stripped.png"));
  driver.answers = {"OK"};
  drop(driver.path("stripped.png"), driver.canvas());
  WindowDriver::wait_until([&] { return messages().find("holds no genome") != std::string::npos; },
                           "the message");
}

TEST_F(WorkshopUi, AnUnsavedDraftOutlastsTheWindowAndIsNeverReplaced) {
  driver.press("K");
  driver.fill_in("name", "half done");
  add_cell(0, 0);
  add_cell(1, 0.25);
  driver.press("Ctrl+Z");
  ASSERT_TRUE(driver.window().close());
  driver.start_again({1366, 740});
  driver.open("ocean/tank");
  driver.press("K");
  await_label("tank state", "It has 2 cells");
  const qsizetype built_in = library().size();
  open_from_library("wolf");
  await_label("tank state", "It has 4 cells");
  EXPECT_THAT(library().front().toStdString(), testing::StartsWith("half done\nDesigned here"));
  open_from_library("lancet");
  EXPECT_EQ(library().size(), built_in + 1) << "an unchanged design is no draft";

  driver.click("Back to the sea");
  write_genome("species typed\nsuicide");
  driver.click("Workshop");
  driver.click("Show its DNA");
  EXPECT_THAT(driver.find<QPlainTextEdit>("genome").toPlainText().toStdString(),
              HasSubstr("fission connect"));
  EXPECT_THAT(read_file(driver.path("data/biotope/creatures/ocean/draft.dna").toStdString()),
              HasSubstr("suicide"));
}

TEST_F(WorkshopUi, AWormFromTheDnaPanelGrowsWhole) {
  driver.find<QPlainTextEdit>("genome").setPlainText(
      qt(find_builtin("ocean", "worm", ".dna")->bytes));
  place_cell({100, 60});
  driver.run_to(2500);
  EXPECT_EQ(count("largest_organism"), 5);
}

TEST_F(WorkshopUi, ARegionIsPaintedSeenAndErased) {
  const Colour water = colour_at({100, 64});
  driver.click("Region");
  driver.pick("law", "current up");
  driver.drag({{80, 64}, {100, 64}, {120, 64}});
  driver.wait_until_idle();
  EXPECT_NE(colour_at({100, 64}), water);
  const auto region_at = [&](Point at) {
    std::string found;
    driver.read_world(
        [&](const World& world) { found = world.inspector().describe(at).back().value; });
    return found;
  };
  EXPECT_THAT(region_at({100, 64}), HasSubstr("current [0, 0.1]"));
  EXPECT_THAT(region_at({200, 64}), testing::Not(HasSubstr("current")));
  driver.click("Erase");
  driver.click(*driver.find<QWidget>("regions").findChild<QAbstractButton*>());
  driver.click(Point{100, 64});
  EXPECT_THAT(region_at({100, 64}), testing::Not(HasSubstr("current")));
  EXPECT_THAT(region_at({125, 64}), HasSubstr("current"));
}

TEST_F(WorkshopUi, UndoKeepsThePresentAndGoingBackIsItsOwnAction) {
  driver.open("ocean/vents");
  driver.run_to(100);
  paint_rock();
  driver.run_to(2100);
  const std::uint64_t edited = driver.hash();
  driver.press("Ctrl+Z");
  EXPECT_EQ(driver.hash(), hash_from({"run", "ocean/vents", "--steps", "2100", "--no-picture",
                                      "--no-report", "--out", run_folder}));
  EXPECT_NE(driver.hash(), edited);
  driver.wait_until_idle();
  driver.press("Ctrl+Y");
  EXPECT_EQ(driver.hash(), edited);
  driver.wait_until_idle();
  driver.press("Ctrl+Alt+Z");
  driver.wait_until_idle();
  EXPECT_EQ(driver.controller().status().now, (HistoryPoint{100, 0}));
}

TEST_F(WorkshopUi, HintsGiveWayAsTheyAreFollowedAndStayAway) {
  driver.open("ocean/origins");
  driver.run_to(6000);
  await_label("hint", "Click any cell");
  Point cell;
  driver.read_world([&](const World& world) { cell = world.inspector().species()[0].member.at; });
  driver.click(cell);
  await_label("hint", "go faster");
  driver.press("]");
  await_label("hint", "Predators have evolved");
  driver.click("Show me");
  await_label("hint", "design a creature");
  driver.wait_until_idle();
  driver.click("Open the workshop");
  driver.click("Release into the sea");
  driver.wait_until_idle();
  EXPECT_FALSE(driver.find<QWidget>("hints").isVisible());
  driver.answers = {"Discard"};
  driver.open("ocean/tank");
  EXPECT_FALSE(driver.find<QWidget>("hints").isVisible());
}

TEST_F(WorkshopUi, HelpOpensTheLanguageAtItsHeadingAndFollowsLinks) {
  driver.press("F3");
  auto& manual = driver.find<QTextBrowser>("manual");
  EXPECT_THAT(manual.toPlainText().toStdString(), HasSubstr("jump TARGET"));
  EXPECT_GT(manual.verticalScrollBar()->value(), 0);
  manual.setSource({"../../start/window.md"});
  EXPECT_THAT(manual.toPlainText().toStdString(), testing::StartsWith("The window"));
  manual.setSource({"../../ARCHITECTURE.md"});
  EXPECT_THAT(manual.toPlainText().toStdString(), testing::StartsWith("The window"));
}

}  // namespace
}  // namespace biotope::viewer
