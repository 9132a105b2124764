#include <QComboBox>
#include <QJsonArray>
#include <sstream>

#include "window_fixture.hpp"

namespace biotope::viewer {
namespace {

using FloorUi = WindowFixture;

TEST_F(FloorUi, TheFourPartsShowASearchThatStartsAndStops) {
  driver.open("floor/office", {"fresh.plans=2"});
  driver.press("Ctrl+3");
  const Inspection& scores = driver.find<InspectionView>("scores").inspection();
  const auto best = [&] {
    return scores.tables.empty() ? "" : scores.tables[0].rows.at(0).cells.at(2);
  };
  WindowDriver::wait_until([&] { return best() == "-1"; }, "the untested");
  WindowDriver::wait_until(
      [&] { return driver.find<QLabel>("live caption").text().endsWith("tick 2"); },
      "the live view to go on while the search stands");
  const auto seen_in = [&](const char* name) {
    return driver.find<QWidget>(name).grab().toImage();
  };
  const QImage types = seen_in("live");
  driver.find<QComboBox>("signal").setCurrentText("Signal 4");
  EXPECT_NE(seen_in("live"), types);

  const QImage first = seen_in("segregated");
  driver.click("Start the search");
  WindowDriver::wait_until(
      [&] { return best().starts_with("0.") && seen_in("segregated") != first; }, "scores");
  driver.click("Stop the search");
  driver.wait_until_idle();
  EXPECT_FALSE(driver.controller().is_running());
  EXPECT_GT(count("trials"), 500);
}

TEST_F(FloorUi, AClickAnywhereInARoomChoosesItAndMarksNothingElse) {
  driver.open("floor/office", {"fresh.plans=2"});
  driver.run_to(20);
  std::ostringstream plan;
  driver.read_world([&](const World& world) { world.write_export("plan", plan); });
  const QJsonArray grid = QJsonDocument::fromJson(plan.str().c_str())["grid"].toArray();
  const auto chamber_at = [&](Point at) {
    return grid
        .at(static_cast<int>(std::floor(at.y / 1.5)))[static_cast<int>(std::floor(at.x / 1.5))]
        .toInt();
  };
  const QImage plain = driver.canvas().frame().image;
  for (const Point corner : {Point{0.2, 0.2}, {35.8, 0.2}, {35.8, 13.3}, {0.2, 13.3}}) {
    driver.click(corner);
    driver.wait_until_idle();
    const int chosen = chamber_at(corner);
    EXPECT_THAT(driver.controller().chosen(),
                testing::ElementsAre(ObjectId{"chamber", static_cast<std::uint64_t>(chosen)}));
    const QImage marked = driver.canvas().frame().image;
    int within = 0;
    int beyond = 0;
    for (int y = 0; y < marked.height(); ++y) {
      for (int x = 0; x < marked.width(); ++x) {
        if (marked.pixel(x, y) == plain.pixel(x, y)) continue;
        ++(chamber_at(driver.viewport().to_world({x + 0.5, y + 0.5})) == chosen ? within : beyond);
      }
    }
    EXPECT_GT(within, 100);
    EXPECT_EQ(beyond, 0);
  }
  driver.click(Point{-0.7, 6});
  driver.wait_until_idle();
  EXPECT_THAT(driver.controller().chosen(), testing::IsEmpty());
}

}  // namespace
}  // namespace biotope::viewer
