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
      {"Studio", "40"},    {"Office", "24"}, {"Meeting", "26"},
      {"Kitchen", "17,5"}, {"WC", "7"},      {"Store", "90"}};
  for (int row = 0; const auto& [name, area] : rooms) {
    table.item(row, 0)->setText(name);
    table.item(row++, 2)->setText(area);
  }
  EXPECT_THAT(label("verdict"), HasSubstr("The brief cannot fit"));
  table.item(5, 2)->setText("9.5");
  EXPECT_THAT(label("verdict"), HasSubstr("124 m² of the floor's 148 m²"));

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

}  // namespace
}  // namespace biotope::viewer
