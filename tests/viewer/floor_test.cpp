#include <QComboBox>
#include <QJsonArray>
#include <sstream>

#include "in_the_window.hpp"

namespace biotope::viewer {
namespace {

using Planning = InTheWindow;

TEST_F(Planning, TheFourPartsShowASearchThatStartsAndStops) {
  user.open("floor/office", {"fresh.plans=2"});
  user.press("Ctrl+3");
  const Inspection& scores = user.find<Sheet>("scores").inspection();
  const auto best = [&] {
    return scores.tables.empty() ? "" : scores.tables[0].rows.at(0).cells.at(2);
  };
  User::wait_until([&] { return best() == "-1"; }, "the untested");
  User::wait_until([&] { return user.find<QLabel>("live caption").text().endsWith("tick 2"); },
                   "the live view to go on while the search stands");
  const auto seen_in = [&](const char* name) { return user.find<QWidget>(name).grab().toImage(); };
  const QImage types = seen_in("live");
  user.find<QComboBox>("signal").setCurrentText("Signal 4");
  EXPECT_NE(seen_in("live"), types);

  const QImage first = seen_in("segregated");
  user.click("Start the search");
  User::wait_until([&] { return best().starts_with("0.") && seen_in("segregated") != first; },
                   "scores");
  user.click("Stop the search");
  user.settle();
  EXPECT_FALSE(user.desk().is_running());
  EXPECT_GT(count("trials"), 500);
}

TEST_F(Planning, AClickAnywhereInARoomChoosesItAndMarksNothingElse) {
  user.open("floor/office", {"fresh.plans=2"});
  user.run_to(20);
  std::ostringstream plan;
  user.look_into([&](const World& world) { world.write_export("plan", plan); });
  const QJsonArray grid = QJsonDocument::fromJson(plan.str().c_str())["grid"].toArray();
  const auto chamber_at = [&](Point at) {
    return grid
        .at(static_cast<int>(std::floor(at.y / 1.5)))[static_cast<int>(std::floor(at.x / 1.5))]
        .toInt();
  };
  const QImage plain = user.canvas().frame().image;
  for (const Point corner : {Point{0.2, 0.2}, {35.8, 0.2}, {35.8, 13.3}, {0.2, 13.3}}) {
    user.click(corner);
    user.settle();
    const int chosen = chamber_at(corner);
    EXPECT_THAT(user.desk().sight().chosen,
                testing::ElementsAre(Thing{"chamber", static_cast<std::uint64_t>(chosen)}));
    const QImage marked = user.canvas().frame().image;
    int within = 0;
    int beyond = 0;
    for (int y = 0; y < marked.height(); ++y) {
      for (int x = 0; x < marked.width(); ++x) {
        if (marked.pixel(x, y) == plain.pixel(x, y)) continue;
        ++(chamber_at(user.viewpoint().to_world({x + 0.5, y + 0.5})) == chosen ? within : beyond);
      }
    }
    EXPECT_GT(within, 100);
    EXPECT_EQ(beyond, 0);
  }
  user.click(Point{-0.7, 6});
  user.settle();
  EXPECT_THAT(user.desk().sight().chosen, testing::IsEmpty());
}

}  // namespace
}  // namespace biotope::viewer
