// Where top and bottom are joined, rock knows no edge there.
#include <gtest/gtest.h>

#include <cmath>

#include "ocean/rock/terrain.hpp"
#include "worlds/ocean/rock/seas.hpp"

namespace biotope::ocean {
namespace {

/// The greatest error of the field, against a disc that repeats in both directions.
double error_against_disc(const RockField& rock, Point centre, double radius) {
  double worst = 0;
  for (int y = 0; y <= rock.height; y += 2) {
    for (int x = 0; x < rock.width; x += 2) {
      const double right = std::hypot(std::remainder(x - centre.x, rock.width),
                                      std::remainder(y - centre.y, rock.height)) -
                           radius;
      const double found = rock.distance({static_cast<double>(x), static_cast<double>(y)});
      worst = std::max(worst, std::abs(found - std::min(right, RockField::farthest)));
    }
  }
  return worst;
}

TEST(VerticalWrap, AStrokeAcrossTheEdgeComesOutOnTheOtherSide) {
  for (const double height : {64, 1200}) {
    RockField rock(96, height, true);
    paint_rock(rock, stroke({90, 4}, 15));
    EXPECT_LT(error_against_disc(rock, {90, 4}, 15), 0.2) << height;
    paint_rock(rock, carving({90, height + 4}, 20));
    EXPECT_TRUE(rock.samples.empty());
  }
  RockField walled(96, 64);
  paint_rock(walled, stroke({90, 4}, 15));
  EXPECT_GT(walled.distance({90, 62}), 40);
}

TEST(VerticalWrap, ASlantingStrokeWindsRoundAndRound) {
  RockField rock(200, 40, true);
  paint_rock(rock, stroke({20, 0}, 3, Point{140, 120}));
  for (const double x : {30, 70, 110}) EXPECT_NEAR(rock.distance({x, 10}), -3, 0.6) << x;
  for (const double x : {50, 90}) EXPECT_NEAR(rock.distance({x, 10}), 20 / std::sqrt(2) - 3, 0.2);
}

TEST(VerticalWrap, RockThatIsMovedOverTheEdgeKeepsItsShape) {
  RockField rock(96, 64, true);
  paint_rock(rock, stroke({40, 30}, 10));
  move_rock(rock, SeaRectangle(rock, {20, 10}, {60, 50}), {0, 30});
  EXPECT_LT(error_against_disc(rock, {40, 60}, 10), 0.4);
}

TEST(VerticalWrap, TheSeaBedHasAnUndersideThatIsSeenFromTheTop) {
  const RockField rock = make_rock(sea_of(256, 192, true), 1);
  const RockField walled = make_rock(sea_of(256, 192), 1);
  for (int column = 0; column < 256; column += 8) {
    const double x = column;
    EXPECT_NEAR(rock.distance({x, 182}), 10, 1) << x;
    EXPECT_NEAR(rock.distance({x, 191.99}), rock.distance({x, 0}), 0.05) << x;
    EXPECT_GT(walled.distance({x, 182}), 40) << x;
  }
}

}  // namespace
}  // namespace biotope::ocean
