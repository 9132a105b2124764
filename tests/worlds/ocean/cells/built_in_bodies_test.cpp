// The built-in genomes that show links, muscles, nerves, hormones and walls working together.
#include <algorithm>
#include <set>
#include <stdexcept>

#include "core/scenario/builtin_files.hpp"
#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

constexpr double well_fed = 12000;

std::string built_in(const std::string& name) {
  const Builtin* genome = find_builtin("ocean", name, ".dna");
  if (genome == nullptr) throw std::logic_error("no built-in " + name);
  return std::string(genome->bytes);
}

/// The built-in with one instruction knocked out.
std::string without(const std::string& name, const std::string& instruction) {
  std::string genome = built_in(name);
  return genome.replace(genome.find(instruction + "\n"), instruction.size(), "mutated");
}

/// Ids only grow, so while the first founder lives it is the first cell.
Point founder_of(const TestOcean& ocean) {
  const CellRow founder = ocean.cells().at(0);
  EXPECT_EQ(founder.parent, 0);
  return {founder.x, founder.y};
}

/// Long enough that nothing here goes round it.
TestOcean channel(const std::string& more = "") {
  return TestOcean("sea.width = 512\nsea.height = 48\n" + more);
}

double swum(const std::string& genome, double energy) {
  constexpr Point start = {32, 24};
  TestOcean ocean = channel();
  ocean.release(genome, start, energy);
  ocean.run_unaudited(6000);
  return distance(start, founder_of(ocean));
}

TEST(Worm, SwimsByItsMuscles) {
  EXPECT_THAT(built_in("worm"), testing::Not(testing::ContainsRegex("grow . flagellum")));
  for (const double energy : {3000.0, well_fed}) {
    const double whole = swum(built_in("worm"), energy);
    EXPECT_GT(whole, 50) << energy;
    EXPECT_LT(swum(without("worm", "grow 1 muscle 1"), energy), whole / 10) << energy;
  }
}

TEST(Worm, NeedsItsNervesToMoveMoreThanItsTail) {
  EXPECT_LT(swum(without("worm", "grow 1 neuron-out"), well_fed),
            swum(built_in("worm"), well_fed) / 2);
}

struct InCurrent {
  double carried;  ///< How far the founder went in the last 3,000 steps.
  double top;      ///< The height of the highest linked cell.
};

InCurrent in_current(const std::string& genome, double energy) {
  TestOcean ocean = channel("fluid.push = 2e-5\nfluid.density = 100");
  ocean.release(genome, {32, 12}, energy);
  ocean.run_unaudited(1500);
  const Point settled = founder_of(ocean);
  ocean.run_unaudited(3000);
  InCurrent seen = {distance(settled, founder_of(ocean)), 0};
  for (const CellRow& cell : ocean.cells()) {
    if (cell.links > 0) seen.top = std::max(seen.top, cell.y);
  }
  return seen;
}

TEST(Stalk, HoldsInACurrentThatCarriesADrifterAway) {
  // It can swing on a holdfast of length 3.
  EXPECT_LT(in_current(built_in("stalk"), well_fed).carried, 6);
  // With too little for an egg, a drifter outlives the test.
  EXPECT_GT(in_current(built_in("drifter"), 1300).carried, 50);
}

TEST(Stalk, StandsBecauseItsCellsPushUpward) {
  EXPECT_GT(in_current(built_in("stalk"), well_fed).top, 12);
  EXPECT_LT(in_current(without("stalk", "hormone 1 = 0.25"), well_fed).top, 6);
}

/// How many different sets of organelles the linked cells have.
std::size_t kinds_of_cell(const std::string& genome, double energy, int steps) {
  TestOcean ocean("sea.width = 64\nsea.height = 64");
  ocean.release(genome, centre, energy);
  ocean.run_unaudited(steps);
  EXPECT_GE(ocean.count("largest_organism"), 3);
  std::set<std::array<std::string, 8>> kinds;
  for (const CellRow& cell : ocean.cells()) {
    if (cell.links > 0) kinds.insert(cell.slots);
  }
  return kinds.size();
}

TEST(Colony, HormonesMakeItsCellsDiffer) {
  EXPECT_EQ(kinds_of_cell(built_in("colony"), 3000, 1500), 3);
  EXPECT_EQ(kinds_of_cell(built_in("colony"), well_fed, 3000), 3);
  EXPECT_EQ(kinds_of_cell(without("colony", "hormone 1 = 1"), well_fed, 3000), 1);
}

/// The largest body alive after the founder, which has only an egg's energy, has died of age.
std::int64_t largest_descendant(const std::string& name, const std::string& vent_rate) {
  TestOcean ocean(
      "sea.width = 64\nsea.height = 48\nvents.count = 1\nvents.width = 64\nbubbles.cooling = 4\n"
      "motion.speed = 0.05\ncorpses.decay = 1\nvents.rate = " +
      vent_rate);
  ocean.release(built_in(name), {32, 12}, 1000);
  ocean.run_unaudited(10100);
  return ocean.count("largest_organism");
}

TEST(BuiltInBodies, GoFromEggToBodyToEggIfFed) {
  for (const char* name : {"worm", "stalk", "colony"}) {
    EXPECT_GE(largest_descendant(name, "0.3"), 5) << name;
    EXPECT_EQ(largest_descendant(name, "0"), 0) << name;
  }
}

std::int64_t killed_by_a_hunter(const std::string& prey) {
  TestOcean ocean("sea.width = 64\nsea.height = 64");
  ocean.release(built_in(prey), centre);
  ocean.release(built_in("hunter"), {36, 32});
  ocean.run_unaudited(1500);
  return ocean.count("deaths_injured");
}

TEST(Armoured, SurvivesAHunterThatKillsAGrazer) {
  EXPECT_EQ(killed_by_a_hunter("armoured"), 0);
  EXPECT_EQ(killed_by_a_hunter("grazer"), 1);
}

}  // namespace
}  // namespace biotope::ocean::test
