#include "in_the_window.hpp"

namespace biotope::viewer {
namespace {

class Playing : public InTheWindow {
 protected:
  /// Waits for one other than `last`.
  QString forecast(const QString& last = "") const {
    const auto& label = user.find<QLabel>("forecast");
    User::wait_until([&] { return label.text().startsWith("In ") && label.text() != last; },
                     "a forecast");
    return label.text();
  }
};

TEST_F(Playing, TheForecastForADesignComesTrue) {
  user.open("patches/player");
  user.run_to(60);
  user.click(Point{0, 0.93});
  EXPECT_EQ(inspection_of("Coast").tables.at(0).rows.size(), 5U);

  user.press("Ctrl+3");
  const QString unchanged = forecast();
  user.fill_in("pilus", "4");
  const QString redesigned = forecast(unchanged);
  user.click("Apply to your species");
  user.run_to(160);
  const QString outcome = QString("of %1 with").arg(count("player_population"));
  EXPECT_TRUE(redesigned.contains(outcome));
  EXPECT_FALSE(unchanged.contains(outcome));
}

TEST_F(Playing, APlayerCanJoinAPlanetThatHadNone) {
  user.open("patches/adapt");
  user.press("Ctrl+3");
  user.fill_in("nucleoid", "2");
  forecast();
  user.click("Release in every patch");
  user.settle();
  EXPECT_EQ(count("player_population"), 500);
  user.press("Ctrl+Z");
  user.settle();
  EXPECT_EQ(count("species"), 8);
}

}  // namespace
}  // namespace biotope::viewer
