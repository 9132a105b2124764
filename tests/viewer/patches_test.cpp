#include <QDockWidget>

#include "viewer/worlds/patches/player_curve.hpp"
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
  void wait_for(const QString& label, const QString& words) const {
    WindowDriver::wait_until([&] { return driver.find<QLabel>(label).text().contains(words); },
                             qPrintable(words));
  }
  /// As `biotope view` does, without the driver's own pause.
  void view(const QString& scenario) const {
    driver.window().open(scenario, {});
    driver.wait_until_idle();
  }
  bool is_the_player_in_front() const { return driver.find<QDockWidget>("Player").x() >= 0; }
};

TEST_F(PatchesUi, TheGameOpensPausedOnThePlayersSpecies) {
  view("patches/player");
  wait_for("goal", "10% of all life at step 1000");
  wait_for("chloroplast help", "light and co2 into sugar");
  EXPECT_FALSE(driver.controller().is_running());
  EXPECT_EQ(driver.controller().status().now.step, 0U);
  EXPECT_TRUE(is_the_player_in_front());
  std::string spotlit;
  driver.read_world([&](const World& world) {
    for (const SpeciesSummary& species : world.inspector().species()) {
      if (species.id == driver.controller().view_state().request.spotlight) spotlit = species.name;
    }
  });
  EXPECT_EQ(spotlit, "Yours");
  driver.click("Start the clock");
  EXPECT_TRUE(driver.controller().is_running());
}

TEST_F(PatchesUi, APlanetWithNoPlayerOpensRunning) {
  view("patches/adapt");
  EXPECT_TRUE(driver.controller().is_running());
  EXPECT_FALSE(is_the_player_in_front());
  EXPECT_EQ(driver.controller().view_state().request.spotlight, 0U);
}

TEST_F(PatchesUi, AGameLeftAloneIsLostAndCanBeWonFromThePast) {
  driver.open("patches/player");
  driver.run_to(1050);
  wait_for("outcome", "Lost: ");
  const auto& curve = driver.find<PlayerCurve>("curve").counts();
  WindowDriver::wait_until([&] { return curve.back().step == 1050; }, "the curve");
  EXPECT_EQ(curve.front().players, 1500);
  EXPECT_EQ(curve.back().players, count("player_population"));

  driver.controller().go_to(0);
  wait_for("outcome", "Above the goal for now");
  EXPECT_EQ(curve.size(), 1U);
  driver.fill_in("pilus", "3");
  driver.click("Apply to your species");
  driver.run_to(1050);
  wait_for("outcome", "Goal met: ");
}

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
