#include "window_fixture.hpp"

namespace biotope::viewer {
namespace {

class PatchesUi : public WindowFixture {
 protected:
  /// Waits for one other than `last`.
  QString forecast(const QString& last = "") const {
    const auto& label = driver.find<QLabel>("forecast");
    WindowDriver::wait_until([&] { return label.text().startsWith("In ") && label.text() != last; },
                             "a forecast");
    return label.text();
  }
};

TEST_F(PatchesUi, TheForecastForADesignComesTrue) {
  driver.open("patches/player");
  driver.run_to(60);
  driver.click(Point{0, 0.93});
  EXPECT_EQ(inspection_of("Coast").tables.at(0).rows.size(), 5U);

  driver.press("Ctrl+3");
  const QString unchanged = forecast();
  driver.fill_in("pilus", "4");
  const QString redesigned = forecast(unchanged);
  driver.click("Apply to your species");
  driver.run_to(160);
  const QString outcome = QString("of %1 with").arg(count("player_population"));
  EXPECT_TRUE(redesigned.contains(outcome));
  EXPECT_FALSE(unchanged.contains(outcome));
}

TEST_F(PatchesUi, APlayerCanJoinAPlanetThatHadNone) {
  driver.open("patches/adapt");
  driver.press("Ctrl+3");
  driver.fill_in("nucleoid", "2");
  forecast();
  driver.click("Release in every patch");
  driver.wait_until_idle();
  EXPECT_EQ(count("player_population"), 500);
  driver.press("Ctrl+Z");
  driver.wait_until_idle();
  EXPECT_EQ(count("species"), 8);
}

}  // namespace
}  // namespace biotope::viewer
