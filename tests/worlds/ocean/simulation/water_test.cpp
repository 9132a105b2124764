// The water against known answers.
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <numeric>

#include "core/state/saved_columns.hpp"
#include "ocean/state/laws.h"
#include "worlds/ocean/support/test_ocean.hpp"

namespace biotope::ocean {
namespace {

constexpr double spacing = 4;

/// Lattice velocities, row by row from the floor.
std::vector<float> flow(const TestOcean& ocean, const char* axis) {
  return ocean.state().get<float>(std::string("water.flow_") + axis);
}

double kinetic_energy(const TestOcean& ocean) {
  const std::vector<float> x = flow(ocean, "x");
  const std::vector<float> y = flow(ocean, "y");
  return std::inner_product(x.begin(), x.end(), x.begin(), 0.0) +
         std::inner_product(y.begin(), y.end(), y.begin(), 0.0);
}

/// The worst departure from the parabola of a channel between two heights, as a share of its peak.
double departure_from_parabola(const TestOcean& ocean, double bottom, double top,
                               double viscosity) {
  constexpr double push = 2e-5;
  constexpr std::size_t columns = 8;
  const auto expected = [&](double y) {
    return push * (y - bottom) * (top - y) / (2 * viscosity * spacing * spacing);
  };
  const std::vector<float> found = flow(ocean, "x");
  double worst = 0;
  for (std::size_t row = 0; row < found.size() / columns; ++row) {
    const double y = (static_cast<double>(row) + 0.5) * spacing;
    worst = std::max(worst, std::abs(found[row * columns] * spacing - std::max(expected(y), 0.0)));
  }
  return worst / expected((bottom + top) / 2);
}

TEST(Water, FlowsAsAParabolaBetweenRockWalls) {
  TestOcean ocean(R"(
    sea = {width = 32, height = 128}
    fluid = {push = 2e-5, viscosity = 0.1}
    place.rock = [{at = [-64, 0], to = [96, 0], radius = 16}, {at = [-64, 128], to = [96, 128], radius = 16}])");
  ocean.run_unaudited(6000);
  RecordProperty("departure", std::to_string(departure_from_parabola(ocean, 16, 112, 0.1)));
  EXPECT_LT(departure_from_parabola(ocean, 16, 112, 0.1), 0.02);
  EXPECT_GT(departure_from_parabola(ocean, 16, 112, 0.11), 0.02);
}

TEST(Water, SticksToTheFloorAndSlipsAlongTheSurface) {
  TestOcean ocean("sea = {width = 32, height = 48}\nfluid = {push = 2e-5, viscosity = 0.1}");
  ocean.run_unaudited(6000);
  EXPECT_LT(departure_from_parabola(ocean, 0, 96, 0.1), 0.02);
  EXPECT_GT(departure_from_parabola(ocean, 0, 48, 0.1), 0.02);
}

/// How fast a Taylor-Green vortex loses speed, over the rate that theory gives for `viscosity`.
double vortex_decay(double viscosity) {
  constexpr int side = 48;
  constexpr double k = 2 * std::numbers::pi / side;
  TestOcean ocean("sea = {width = 192, height = 192, wrap_vertically = true}\nfluid.viscosity = " +
                  std::to_string(viscosity));
  std::vector<float> x;
  std::vector<float> y;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      x.push_back(static_cast<float>(0.01 * std::sin(k * column) * std::cos(k * row)));
      y.push_back(static_cast<float>(-0.01 * std::cos(k * column) * std::sin(k * row)));
    }
  }
  MemoryState state = ocean.state();
  state.put("water.flow_x", x);
  state.put("water.flow_y", y);
  ocean.restore(state);
  ocean.run_unaudited(200);
  const double before = kinetic_energy(ocean);
  ocean.run_unaudited(1000);
  return std::log(before / kinetic_energy(ocean)) / 2 / 1000 / (2 * viscosity * k * k);
}

TEST(Water, AVortexDecaysAtTheAnalyticRate) {
  for (const double viscosity : {0.004, 0.01, 0.1}) {
    const double ratio = vortex_decay(viscosity);
    RecordProperty("ratio_at_" + std::to_string(viscosity), std::to_string(ratio));
    EXPECT_NEAR(ratio, 1, 0.02) << viscosity;
  }
}

struct Momenta {
  double bodies = 0;
  double water = 0;
};

Momenta momenta(const TestOcean& ocean) {
  Momenta along_x;
  for (const BodyRow& body : ocean.bodies()) along_x.bodies += body.mass * body.velocity_x;
  const std::vector<float> x = flow(ocean, "x");
  along_x.water = std::accumulate(x.begin(), x.end(), 0.0) * spacing * (8 * spacing * spacing);
  // Between couplings, the bodies hold a little of the water's momentum.
  for (const i32 owed : get_column<i32>(ocean.state(), with_default("body.owed_x")))
    along_x.water += owed / double{IMPULSE_SCALE};
  return along_x;
}

TEST(Water, TakesTheMomentumThatBodiesLose) {
  const std::string thrown = R"(
    sea = {width = 96, height = 96, wrap_vertically = true}
    stones.sinking = 0
    contacts.stiffness = 0.02  # so that no overlap at the start flings a stone to the speed cap
    place.stones = [{count = 300, radius = 1.2, velocity = [0.15, 0.05]}, {count = 300, radius = 0.5, velocity = [-0.05, 0]}]
  )";
  TestOcean ocean(thrown);
  const double start = momenta(ocean).bodies;
  for (int leg = 0; leg < 10; ++leg) {
    ocean.run_unaudited(20);
    EXPECT_NEAR(momenta(ocean).bodies + momenta(ocean).water, start, 1e-4 * start);
  }
  EXPECT_GT(momenta(ocean).water, 0.9 * start);

  TestOcean uncoupled(thrown + "fluid.coupling = false");
  uncoupled.run_unaudited(200);
  EXPECT_LT(momenta(uncoupled).bodies + momenta(uncoupled).water, 0.01 * start);
}

TEST(Water, TakesTheReactionOfFlagellaLinksAndStrokes) {
  TestOcean ocean("sea = {width = 96, height = 96, wrap_vertically = true}\ndna.steps = 2");
  ocean.release(R"(
        grow 1 hormone hormone 1
        grow 2 flagellum prio 1..1
        grow 3 connect-kin prio 2..2
        grow 3 muscle 1
        prio 1 = slot 1 * 0
        prio 2 = slot 1 + 0
        fission connect 3 0
        if 1 age > 0
beat:   hormone 1 += 0.1
        if 1 hormone 1 > 2
        jump beat unless all 1
        hormone 1 = 0
        jump beat)",
                {48, 48}, 5000);
  ocean.run_unaudited(400);
  ASSERT_EQ(ocean.count("links"), 1);
  const Momenta after_the_birth = momenta(ocean);
  ocean.run_unaudited(1000);
  const Momenta swimming = momenta(ocean);
  EXPECT_GT(swimming.bodies, 0.1);
  EXPECT_NEAR(swimming.bodies + swimming.water, after_the_birth.bodies + after_the_birth.water,
              0.02 * swimming.bodies);
  EXPECT_GT(kinetic_energy(ocean), 1e-7);
}

TEST(Water, IsCalmedByTheBodiesThatItCarries) {
  for (const char* density : {"0.25", "8"}) {
    TestOcean ocean(std::string("fluid.density = ") + density + R"(
      sea = {width = 64, height = 64}
      stones.sinking = 0
      place.stones = [{count = 300}]
      place.current = [{at = [30, 30], radius = 3, velocity = [0.2, 0.1]}])");
    ocean.run_unaudited(100);
    const double stirred = kinetic_energy(ocean);
    ocean.run_unaudited(3000);
    EXPECT_LT(kinetic_energy(ocean), stirred / 4) << density;
  }
}

/// How far stones lying well away from a vent are moved.
double stones_moved_by_plume(bool coupled) {
  TestOcean ocean(std::string("fluid.coupling = ") + (coupled ? "true" : "false") + R"(
    sea = {width = 128, height = 64}
    vents.rate = 2
    place.vent = [{at = [64, 1], width = 8}]
    place.stones = [{at = [36, 1]}, {at = [92, 1]}])");
  ocean.run_unaudited(8000);
  if (coupled) {
    const auto current = [&](Point at, bool upward) {
      const std::string text = ocean.fact(at, "velocity");
      return std::stod(upward ? text.substr(text.find(',') + 1) : text);
    };
    EXPECT_GT(current({56, 32}, true), 0.01);
    EXPECT_LT(current({2, 32}, true), -0.01);
    EXPECT_GT(current({96, 58}, false), 0.01);
    EXPECT_LT(current({96, 12}, false), -0.01);
  }
  const std::vector<BodyRow> stones = ocean.bodies();
  return std::min(stones[0].x - 36, 92 - stones[1].x);
}

TEST(Water, APlumeDrivesACirculationThatMovesStones) {
  EXPECT_GT(stones_moved_by_plume(true), 5);
  EXPECT_NEAR(stones_moved_by_plume(false), 0, 1e-6);
}

TEST(Water, CanBeStirredByHandAndCarriesCells) {
  TestOcean ocean;
  ocean.release("nothing", {100, 64});
  ocean.release("nothing", {220, 120});
  ocean.edit("[[place.current]]\nat = [100, 64]\nradius = 24\nvelocity = [0.2, 0]");
  ocean.run_unaudited(100);
  EXPECT_GT(ocean.cells()[0].x, 105);
  EXPECT_NEAR(ocean.cells()[1].x, 220, 2);
}

}  // namespace
}  // namespace biotope::ocean
