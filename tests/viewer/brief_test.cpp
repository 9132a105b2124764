#include <QComboBox>
#include <QListWidget>
#include <QTableWidget>

#include "system/files.hpp"
#include "viewer/worlds/floor/site_canvas.hpp"
#include "window_fixture.hpp"

namespace biotope::viewer {
namespace {

using BriefUi = WindowFixture;
using testing::HasSubstr;

TEST_F(BriefUi, DrawAnLPlaceAStairListRoomsPickAPlanPinARoomAndExport) {
  driver.open("floor/office", {"fresh.plans=2", "brief.trials=4000"});
  driver.press("Ctrl+3");
  driver.click("Write a brief…");
  auto& site = driver.find<SiteCanvas>("site");
  const auto at = [&](Point place) { return site.on_screen(place).toPoint(); };
  driver.click("Outline");
  for (const Point corner : {Point{0, 0}, {16, 0}, {16, 7}, {8, 7}, {8, 13}, {0, 13}, {0, 0}})
    driver.click(site, at(corner));
  driver.click("Stair");
  driver.drag(site, {at({0, 0}), at({1, 1}), at({3, 4})});

  auto& table = driver.find<QTableWidget>("rooms");
  const std::vector<std::pair<const char*, const char*>> rooms = {
      {"Studio", "30"},    {"Office", "24"}, {"Meeting", "26"},
      {"Kitchen", "17,5"}, {"WC", "7"},      {"Store", "99"}};
  for (int row = 0; const auto& [name, area] : rooms) {
    table.item(row, 0)->setText(name);
    table.item(row++, 2)->setText(area);
  }
  EXPECT_THAT(label("verdict"), HasSubstr("The brief cannot fit"));
  table.item(5, 2)->setText("9.5");
  EXPECT_THAT(label("verdict"), HasSubstr("114 m² of the floor's 148 m²"));

  driver.click("Grow plans");
  WindowDriver::wait_until(
      [&] { return !driver.window().is_opening() && driver.controller().status().ending; },
      "the plans");
  driver.wait_until_idle();
  ASSERT_GE(count("plans"), 3);
  auto& plans = driver.find<QComboBox>("plans");
  WindowDriver::wait_until([&] { return plans.count() >= 3; }, "the sheet");
  const auto exported = [&](const char* name) {
    driver.answers = {driver.path(name)};
    driver.click("Rooms…");
    return read_file(driver.path(name).toStdString());
  };
  const std::string first = exported("first.csv");
  EXPECT_THAT(first, testing::AllOf(HasSubstr("\nKitchen,Kitchen,room,"),
                                    HasSubstr("\nStair,Stair,core,12.00")));
  Q_EMIT plans.activated(2);
  driver.wait_until_idle();
  EXPECT_NE(exported("third.csv"), first);

  const std::int64_t trials = count("trials");
  driver.find<QListWidget>("pins").item(0)->setCheckState(Qt::Checked);
  WindowDriver::wait_until([&] { return count("trials") >= trials + 4000; },
                           "the plans to grow again");
  WindowDriver::wait_until([&] { return driver.controller().status().ending.has_value(); },
                           "the end");
  driver.wait_until_idle();
  driver.find<QListWidget>("pins").item(0)->setCheckState(Qt::Unchecked);
  WindowDriver::wait_until([&] { return count("trials") >= trials + 8000; }, "the pin to go");
}

TEST_F(BriefUi, NoDraftIsLostToASlipOrToClosingTheEditor) {
  driver.open("floor/flat");
  driver.click("Edit the brief…");
  const auto sums = label("verdict");
  driver.click("Clear");
  EXPECT_THAT(label("verdict"), HasSubstr("at least one room"));
  driver.click("Undo");
  EXPECT_EQ(label("verdict"), sums);

  // Its party wall ends at this corner, and follows it.
  auto& site = driver.find<SiteCanvas>("site");
  driver.drag(site, {site.on_screen({0, 8.4}).toPoint(), site.on_screen({-1, 9}).toPoint()});
  EXPECT_THAT(label("verdict"), testing::AllOf(HasSubstr("The rooms come to"), testing::Ne(sums)));

  driver.find<QTableWidget>("rooms").item(0, 2)->setText("60");
  driver.answers = {"Save", driver.path("draft.toml")};
  driver.find<QWidget>("brief").close();
  QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  driver.click("Edit the brief…");
  EXPECT_EQ(label("verdict"), sums);
  driver.answers = {driver.path("draft.toml")};
  driver.click("Open a brief…");
  EXPECT_THAT(label("verdict"), HasSubstr("Living room 1 × 60"));
}

}  // namespace
}  // namespace biotope::viewer
