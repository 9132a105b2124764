// Contacts, rock, stones, bubbles and corpses.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "ocean/state/body.h"
#include "worlds/ocean/support/test_ocean.hpp"

namespace biotope::ocean {
namespace {

const std::string still_water = "fluid.enabled = false\n";
const std::string weightless = still_water + "stones.sinking = 0\n";

double distance(const BodyRow& a, const BodyRow& b) { return std::hypot(a.x - b.x, a.y - b.y); }

TEST(Contacts, KeepMomentumBetweenUnlikeBodies) {
  TestOcean ocean(weightless + R"(
    fluid.drag = 0.001
    place.stones = [{at = [100, 64], radius = 2, velocity = [0.1, 0]}, {at = [103.5, 64], radius = 1}])");
  ocean.run(40);
  const std::vector<BodyRow> stones = ocean.bodies();
  EXPECT_GT(stones[1].velocity_x, 0.1);
  EXPECT_NEAR(stones[0].mass * stones[0].velocity_x + stones[1].mass * stones[1].velocity_x,
              stones[0].mass * 0.1, 0.012);
}

TEST(Contacts, WorkAcrossTheWrap) {
  TestOcean ocean(
      weightless +
      "place.stones = [{at = [0.5, 64]}, {at = [255.5, 64]}, {at = [1.5, 30]}, {at = [254.5, "
      "30]}]");
  ocean.run(100);
  const std::vector<BodyRow> stones = ocean.bodies();
  EXPECT_GE(stones[0].x, 1);
  EXPECT_LE(stones[1].x, 255);
  EXPECT_EQ(stones[2].x, 1.5);
}

TEST(Contacts, PartBodiesOnTheVerySameSpot) {
  TestOcean ocean(weightless + "place.stones = [{at = [128, 64], count = 12}]");
  ocean.run(400);
  const std::vector<BodyRow> stones = ocean.bodies();
  ASSERT_EQ(stones.size(), 12U);
  for (const BodyRow& a : stones) {
    EXPECT_LT(std::hypot(a.x - 128, a.y - 64), 20);
    for (const BodyRow& b : stones) EXPECT_TRUE(a.id == b.id || distance(a, b) > 1.95);
  }
}

TEST(Contacts, DiscsHaveTheTemperatureOfTheirPeer) {
  TestOcean ocean = TestOcean::of("ocean/discs", {"bench.bodies=4000"});
  ocean.run_unaudited(400);
  double energy = 0;
  double area = 0;
  for (const BodyRow& disc : ocean.bodies()) {
    energy +=
        disc.mass * (disc.velocity_x * disc.velocity_x + disc.velocity_y * disc.velocity_y) / 2;
    area += 3.14159265 * disc.radius * disc.radius;
  }
  // What LAMMPS prints for bench/discs.lmp: below the bath's 4.4e-4, since contacts lose energy.
  EXPECT_NEAR(energy / 4000, 3.9e-4, 0.2e-4);
  const std::vector<double> size = ocean.state().get<double>("shape");
  EXPECT_NEAR(area / (size[0] * size[1]), 0.4, 1e-4);
}

TEST(Motion, ASlowDriftIsKeptFarFromTheOrigin) {
  TestOcean ocean(
      still_water +
      "sea = {width = 16384, height = 16384}\ncorpses.sinking = 1e-4\nplace.corpses = [{at = "
      "[9000, 9000]}]");
  ocean.run_unaudited(1000);
  EXPECT_NEAR(9000 - ocean.bodies()[0].y, 0.1, 0.02);
}

TEST(Motion, CellsAreNeutrallyBuoyantAndWander) {
  TestOcean still;
  TestOcean wandering("motion.speed = 0.05");
  for (TestOcean* ocean : {&still, &wandering}) {
    ocean->release("nothing", {128, 64});
    ocean->run_unaudited(1000);
  }
  EXPECT_EQ(still.cells()[0].y, 64);
  const double moved = std::hypot(wandering.cells()[0].x - 128, wandering.cells()[0].y - 64);
  EXPECT_GT(moved, 0.1);
  EXPECT_LT(moved, 15);
}

TEST(Rock, NothingTunnelsThroughAThinWall) {
  const std::string hurled = R"(
    fluid = {enabled = false, drag = 0.001}
    stones = {sinking = 0.5, friction = 0}
    place.stones = [{at = [100, 64], spread = 20, count = 300, radius = 0.4, velocity = [0.5, 0]},
                    {at = [75, 64], spread = 14, count = 30, radius = 4, velocity = [0.5, 0]}]
  )";
  const auto beyond = [](const std::string& lines) {
    TestOcean ocean(lines);
    ocean.run_unaudited(220);
    const std::vector<BodyRow> stones = ocean.bodies();
    return std::count_if(stones.begin(), stones.end(),
                         [](const BodyRow& stone) { return stone.x > 128 && stone.x < 200; });
  };
  EXPECT_EQ(beyond(hurled + "place.rock = [{at = [128, -9], to = [128, 140], radius = 2}]"), 0);
  EXPECT_GT(beyond(hurled), 100);
}

TEST(Rock, StopsTheFastestBubbles) {
  const std::string rising = still_water + R"(
    bubbles = {rising = 0.5, radius = 0.4}
    motion.bubbles = 0.5
    place.bubbles = [{at = [128, 30], spread = 20, count = 300}]
  )";
  const auto above = [](const std::string& lines) {
    TestOcean ocean(lines);
    ocean.run(200);
    return std::ranges::count_if(ocean.bodies(), [](const BodyRow& row) { return row.y > 64; });
  };
  EXPECT_EQ(above(rising + "place.rock = [{at = [-9, 64], to = [270, 64], radius = 2}]"), 0);
  EXPECT_GT(above(rising), 200);
}

TEST(Contacts, LeaveBubblesOut) {
  const auto stone_after = [](const std::string& kind) {
    TestOcean ocean(weightless + "bubbles.rising = 0\ncorpses.sinking = 0\n" +
                    "place.stones = [{at = [100, 64]}]\nplace." + kind + " = [{at = [101, 64]}]");
    ocean.run(40);
    return ocean.bodies().at(0).x + ocean.bodies().at(1).x;
  };
  EXPECT_EQ(stone_after("bubbles"), 201);
  EXPECT_GT(stone_after("corpses"), 201.1);
}

TEST(Rock, HurtsOnlyAboveTheHarmlessSpeed) {
  const auto hp_after = [](const std::string& velocity) {
    TestOcean ocean("fluid = {enabled = false, drag = 0.001}\ncells.healing = 0");
    ocean.release("nothing", {128, 4}, 1000, "velocity = " + velocity);
    ocean.run(40);
    return ocean.cells().at(0).hp;
  };
  EXPECT_EQ(hp_after("[0, -0.2]"), 10);
  EXPECT_NEAR(hp_after("[0, -0.35]"), 10 - 20 * 0.1, 0.1);
  EXPECT_NEAR(hp_after("[0, -0.45]"), 10 - 20 * 0.2, 0.1);
}

TEST(Stones, SinkAndPileUp) {
  TestOcean ocean(still_water + "place.stones = [{at = [128, 14], spread = 9, count = 50}]");
  ocean.run_unaudited(2500);
  double top = 0;
  for (const BodyRow& stone : ocean.bodies()) {
    EXPECT_GE(stone.y, 0.999);
    EXPECT_LT(std::hypot(stone.velocity_x, stone.velocity_y), 0.01);
    top = std::max(top, stone.y);
  }
  EXPECT_GT(top, 2.5);
  EXPECT_LT(top, 12);
}

TEST(Stones, MoveOnlyInAStrongEnoughFlow) {
  const auto carried = [](const std::string& push) {
    TestOcean ocean("sea = {width = 256, height = 32}\nfluid = {viscosity = 0.1, push = " + push +
                    "}\nplace.stones = [{at = [10, 1]}]");
    ocean.run_unaudited(2000);
    return ocean.bodies()[0].x - 10;
  };
  EXPECT_LT(carried("1e-4"), 1);
  EXPECT_GT(carried("1e-3"), 20);
}

TEST(Bubbles, RiseAndLeaveAtTheSurface) {
  TestOcean ocean(still_water + "place.bubbles = [{at = [128, 28]}]");
  ocean.run(500);
  EXPECT_NEAR(ocean.bodies()[0].y, 78, 0.5);
  ocean.run(510);
  EXPECT_EQ(ocean.count("bubbles"), 0);
  EXPECT_EQ(ocean.count("energy_out"), 200'000);
}

TEST(Bubbles, DissolveWhenTrappedUnderRock) {
  TestOcean ocean(still_water + R"(
    bubbles.lifetime = 400
    place.rock = [{at = [-20, 50], to = [300, 50]}]
    place.bubbles = [{at = [128, 30]}])");
  ocean.run(399);
  EXPECT_NEAR(ocean.bodies().at(0).y, 41.5, 0.1);
  ocean.run(1);
  EXPECT_EQ(ocean.count("bubbles"), 0);
}

TEST(Vents, ReleaseBubblesThatCoolAtRandomHeights) {
  TestOcean ocean(
      still_water +
      "vents.rate = 1.5\nbubbles.cooling = 40\nplace.vent = [{at = [128, 1], width = 200}]");
  ocean.run(600);
  EXPECT_NEAR(static_cast<double>(ocean.count("bubbles")), 900, 50);
  EXPECT_EQ(ocean.count("energy_in"), 200'000 * ocean.count("bubbles"));
  double cool_low_down = 0;
  double low_down = 0;
  for (const BodyRow& bubble : ocean.bodies()) {
    EXPECT_TRUE(bubble.y < 41.2 || bubble.tag == TAG_BUBBLE);
    low_down += bubble.y < 41 ? 1 : 0;
    cool_low_down += bubble.y < 41 && bubble.tag == TAG_BUBBLE ? 1 : 0;
  }
  EXPECT_NEAR(cool_low_down / low_down, 0.5, 0.08);
}

TEST(Vents, BubblesCoolAcrossTheVerticalWrap) {
  TestOcean ocean(still_water + R"(
    sea = {height = 64, wrap_vertically = true}
    bubbles.cooling = 20
    place.vent = [{at = [128, 62], width = 200, grounded = true}])");
  ocean.run(400);
  int hot = 0;
  for (const BodyRow& bubble : ocean.bodies()) {
    EXPECT_TRUE(bubble.y < 18.2 || bubble.y > 61 || bubble.tag == TAG_BUBBLE);
    hot += bubble.tag == TAG_HOT_BUBBLE ? 1 : 0;
  }
  EXPECT_GT(hot, 5);
  EXPECT_GT(ocean.count("bubbles"), 2 * hot);
}

TEST(Vents, HotBubblesAreNotEaten) {
  const auto energy_over_vent = [](const std::string& cooling) {
    TestOcean ocean(still_water +
                    "place.vent = [{at = [128, 1], width = 0}]\nbubbles.cooling = " + cooling);
    ocean.release("nothing", {128, 4}, 1000);
    ocean.run(200);
    return ocean.cells().at(0).energy;
  };
  EXPECT_LT(energy_over_vent("16000"), 1000);
  EXPECT_GT(energy_over_vent("0"), 2000);
}

TEST(Corpses, SinkAndDecayAway) {
  TestOcean ocean(still_water + "place.corpses = [{at = [128, 64], energy = 50}]");
  ocean.run(500);
  EXPECT_NEAR(ocean.bodies()[0].y, 54, 0.1);
  EXPECT_EQ(ocean.bodies()[0].energy, 25);
  ocean.run(500);
  EXPECT_EQ(ocean.count("corpses"), 0);
}

}  // namespace
}  // namespace biotope::ocean
