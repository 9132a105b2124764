#include <gtest/gtest.h>

#include <cmath>

#include "seas.hpp"

namespace biotope::ocean {
namespace {

TEST(RockBrush, ADiscIsExactAndWraps) {
  RockField rock(128, 96);
  paint_rock(rock, stroke({3.3, 40.7}, 12));
  for (int x = -50; x <= 50; x += 4) {
    for (int y = 0; y <= 96; y += 4) {
      ASSERT_NEAR(rock.distance({1.0 * x, 1.0 * y}), std::hypot(x - 3.3, y - 40.7) - 12, 0.05);
    }
  }
}

TEST(RockBrush, OverlappingStrokesAreMeasuredAsOneRock) {
  RockField rock(128, 128);
  for (const double y : {50, 60, 70}) paint_rock(rock, stroke({0, y}, 8, Point{128, y}));
  EXPECT_NEAR(rock.distance({0, 60}), -18, 0.05);
  EXPECT_NEAR(rock.distance({77, 56}), -14, 0.05);
  EXPECT_NEAR(rock.distance({127, 100}), 22, 0.05);
}

TEST(RockBrush, CarvedRockLeavesNoGhost) {
  for (const double width : {400, 2000}) {
    RockField rock(width, 128);
    paint_rock(rock, stroke({10, 64}, 10));
    paint_rock(rock, stroke({-120, 64}, 10));
    EXPECT_NEAR(rock.distance({10, 64}), -10, 0.05);
    paint_rock(rock, carving({10, 64}, 13));
    EXPECT_NEAR(rock.distance({10, 64}), 120, 0.1);
    EXPECT_NEAR(rock.distance({50, 64}), 160, 0.1);
    paint_rock(rock, carving({-120, 64}, 13));
    EXPECT_TRUE(rock.samples.empty());
  }
}

TEST(RockBrush, CarvesATunnel) {
  RockField rock(128, 128);
  paint_rock(rock, stroke({64, 64}, 200));
  paint_rock(rock, carving({30, 64}, 6, Point{90, 64}));
  EXPECT_NEAR(rock.distance({60, 64}), 6, 0.05);
  EXPECT_NEAR(rock.distance({60, 90}), -20, 0.05);
}

TEST(RockBrush, LeavesOtherOutlinesAsTheyWere) {
  const RockField before = make_rock(sea_of(256, 192), 1);
  RockField after = before;
  paint_rock(after, stroke({100, 170}, 10));
  paint_rock(after, carving({100, 170}, 6));
  EXPECT_NE(after.samples, before.samples);
  for (std::size_t i = 0; i < before.samples.size(); ++i) {
    if (before.samples[i] > 4 * RockField::steps_per_unit) continue;
    ASSERT_EQ(after.samples[i], before.samples[i]);
  }
}

TEST(RockBrush, TakesStrokesFarOutsideTheSea) {
  RockField rock(32, 32);
  paint_rock(rock, stroke({0, 32768}, 2048));
  paint_rock(rock, stroke({0, -32768}, 2));
  EXPECT_TRUE(rock.samples.empty());
  paint_rock(rock, stroke({-32768, 16}, 2, Point{32768, 16}));
  EXPECT_NEAR(rock.distance({5, 22}), 4, 0.05);
}

}  // namespace
}  // namespace biotope::ocean
