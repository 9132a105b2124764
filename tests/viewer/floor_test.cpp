#include <QComboBox>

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

}  // namespace
}  // namespace biotope::viewer
