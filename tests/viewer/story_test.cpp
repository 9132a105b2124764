// The chronicle, portraits and whole organisms, as a user meets them.
#include <QAction>
#include <QComboBox>
#include <QHeaderView>
#include <QListWidget>
#include <QTreeWidget>

#include "window_fixture.hpp"

namespace biotope::viewer {
namespace {

using testing::HasSubstr;

class Story : public WindowFixture {
 protected:
  /// All the words in a view, with a tilde before each row that is greyed.
  std::string words_in(const char* view) const {
    std::string words;
    for (const InspectionTable& table : driver.find<InspectionView>(view).inspection().tables) {
      for (const InspectionTable::TableRow& row : table.rows) {
        words += row.is_greyed ? "\n~" : "\n";
        for (const std::string& cell : row.cells) words += cell + " ";
      }
    }
    return words;
  }
  ChronicleEntry entry_of(const std::string& kind) const {
    const std::vector<ChronicleEntry>& entries = driver.controller().status().chronicle;
    return entries.at(std::ranges::find(entries, kind, &ChronicleEntry::kind) - entries.begin());
  }
  void open_text(const std::string& scenario) { driver.open(write("sea.toml", scenario)); }
  std::uint64_t step() const { return driver.controller().status().now.step; }
};

TEST_F(Story, AClickOnTheNewsGoesThereAndShowsTheMutationBehindIt) {
  driver.open("ocean/origins");
  driver.run_to(8000);
  const ChronicleEntry first = entry_of("predator");
  auto& news = driver.find<QListWidget>("chronicle");
  const QListWidgetItem* row = news.findItems("The first predators", Qt::MatchContains).at(0);
  news.scrollToItem(row);
  driver.click(*news.viewport(), news.visualItemRect(row).center());
  driver.wait_until_idle();
  EXPECT_EQ(step(), first.step);
  EXPECT_EQ(driver.controller().view_state().follow, Follow::chosen);
  EXPECT_NEAR(place_of_the_chosen().x, first.specimen.at.x, 1e-3);
  await_label("description", "living prey");
  WindowDriver::wait_until(
      [&] { return words_in("history").find("Eating prey came") != std::string::npos; },
      "the mutation");
  EXPECT_THAT(words_in("history"), HasSubstr("jaw"));
  EXPECT_THAT(label("portrait title"), HasSubstr(first.species));
}

TEST_F(Story, AYoungSeaHurriesToItsFirstUnlessTheUserHasChosenASpeed) {
  driver.open("ocean/vents");
  EXPECT_FALSE(driver.controller().is_hurrying());
  driver.open("ocean/origins");
  EXPECT_TRUE(driver.controller().is_hurrying());
  driver.press("Space");
  WindowDriver::wait_until([&] { return banner().starts_with("The first"); }, "the first news");
  EXPECT_FALSE(driver.controller().is_hurrying());
  EXPECT_EQ(driver.controller().view_state().follow, Follow::chosen);

  driver.press("]");
  EXPECT_FALSE(driver.window().findChild<QAction*>("hurry")->isChecked());
  driver.press("N");
  EXPECT_TRUE(driver.controller().is_hurrying());
}

TEST_F(Story, AClickChoosesTheBodyAndASecondOneCell) {
  open_text(R"(base = "ocean/tank"
founders = [{genome = "pair.dna", at = [60, 60], energy = 3900}]
files."pair.dna" = "grow 1 connect-child\negg absolute 0.5\nend: jump end")");
  driver.run_to(400);
  Point head;
  driver.read_world([&](const World& world) { head = world.inspector().species()[0].member.at; });
  driver.scroll(head, 6);
  driver.wait_until_idle();
  driver.click(head);
  EXPECT_THAT(inspection_of("pair").title, HasSubstr("a body of 2 cells"));
  EXPECT_THAT(words_in("inspection"), HasSubstr("staying alive"));
  driver.wait_until_idle();
  driver.click(head);
  WindowDriver::wait_until([&] { return !inspection_of("pair").title.ends_with("cells"); },
                           "one cell");
}

TEST_F(Story, TheInspectorTellsHowTheChosenDiedUntilTimeGoesBack) {
  open_text(R"(base = "ocean/tank"
contacts.stiffness = 0
founders = [{genome = "sheep.dna", at = [60, 60]}, {genome = "wolf.dna", at = [61.5, 60]}]
files."sheep.dna" = "end: jump end"
files."wolf.dna" = "grow 1 spikes\nend: jump end")");
  driver.scroll({60, 60}, 8);
  driver.wait_until_idle();
  driver.click(Point{59.6, 60});
  inspection_of("sheep");
  EXPECT_FALSE(driver.find<QLabel>("obituary").isVisible());
  driver.run_to(600);
  await_label("obituary", "stabbed to death by wolf");
  driver.controller().go_to(20);
  WindowDriver::wait_until([&] { return !driver.find<QLabel>("obituary").isVisible(); }, "life");
  driver.run_to(600);
  await_label("obituary", "stabbed");
  driver.click("Follow its killer");
  inspection_of("wolf");
}

TEST_F(Story, SpeciesCanBeSortedAndTheExtinctStayWithTheirPortraits) {
  open_text(R"(base = "ocean/tank"
vents.count = 0
founders = [{genome = "idle.dna", count = 9, energy = 100, species = "gone"},
            {genome = "idle.dna", count = 5, energy = 3000, species = "many"},
            {genome = "idle.dna", count = 2, energy = 3000, species = "few"}]
files."idle.dna" = "jump end\ngrow 1 spikes\nend: jump end")");
  driver.run_to(1000);
  const auto& list = driver.find<QTreeWidget>("species");
  const auto await_rows = [&](const QString& wanted) {
    WindowDriver::wait_until(
        [&] {
          QStringList rows;
          for (int row = 0; row < list.topLevelItemCount(); ++row)
            rows << list.topLevelItem(row)->text(0);
          return rows.join(", ").contains(QRegularExpression(wanted));
        },
        qPrintable(wanted));
  };
  await_rows("^many, few, gone\n† .*00, mostly of hunger$");
  driver.click(*list.header()->viewport(), QPoint(list.header()->sectionPosition(1) + 20, 8));
  await_rows("^few, many, gone");

  driver.click(*list.viewport(), list.visualItemRect(list.topLevelItem(2)).center());
  await_label("description", "a single cell that drifts");
  EXPECT_FALSE(driver.find<QLabel>("portrait picture").pixmap().isNull());
  EXPECT_THAT(words_in("genome lines"), testing::ContainsRegex("\n~ +grow 1 spikes"));
  EXPECT_THAT(words_in("genome lines"), testing::ContainsRegex("\n +jump"));
}

TEST_F(Story, ExplainRunsWhileTheWorldGoesOn) {
  open_text(R"(base = "ocean/tank"
sea = {width = 64, height = 48}
founders = [{genome = "doomed.dna", at = [30, 30]}]
files."doomed.dna" = "suicide")");
  const auto& list = driver.find<QTreeWidget>("species");
  WindowDriver::wait_until([&] { return list.topLevelItemCount() == 1; }, "the species");
  driver.click(*list.viewport(), list.visualItemRect(list.topLevelItem(0)).center());
  await_label("description", "kills its own cells");
  driver.click("Explain");
  await_label("explaining", "genome");
  driver.run_to(5);
  await_label("explaining", "The worth of each line");
  EXPECT_THAT(words_in("genome lines"), testing::ContainsRegex("suicide +harms"));
}

TEST_F(Story, ExplainJudgesEachRuleOfAPlant) {
  open_text(R"(world = "garden"
plants.life_span = 0.2
ground.size = 8
founders = [{genome = "post.genome"}]
files."post.genome" = """species = "post"
kingdom = "plant"
tissues = [{name = "bulb", kind = "root"}]
rules = [{tissue = "bulb", when = "depth > 5", do = "lengthen", length = 1}]
""")");
  const auto& list = driver.find<QTreeWidget>("species");
  WindowDriver::wait_until([&] { return list.topLevelItemCount() == 1; }, "the species");
  driver.click(*list.viewport(), list.visualItemRect(list.topLevelItem(0)).center());
  await_label("description", "a plant");
  driver.click("Explain");
  await_label("explaining", "The worth of each line");
  EXPECT_THAT(words_in("genome lines"), testing::ContainsRegex("rules]] +untested"));
}

TEST_F(Story, AClickOnTheMullerPlotShowsThatLineage) {
  driver.open("ocean/vents");
  driver.run_to(1000);
  driver.press("Ctrl+0");
  const auto& plot = driver.find<QWidget>("muller plot");
  WindowDriver::wait_until(
      [&] {
        driver.click(plot);
        return driver.find<QLabel>("description").isVisible();
      },
      "a portrait");
  EXPECT_THAT(words_in("history"), HasSubstr("living"));
}

}  // namespace
}  // namespace biotope::viewer
