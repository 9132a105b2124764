#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

const std::string keeps_one = "as head grow 1 connect-child\nas head egg absolute 0\n";

TEST(KeptChildren, StayLinkedWhereOthersGoFree) {
  for (const char* birth : {"egg absolute 0", "fission absolute 0", "egg relative 5 0"}) {
    Dish dish;
    const Id parent = dish.add(std::string("as head grow 1 connect-child\nas head ") + birth);
    dish.run(110);
    EXPECT_EQ(dish.held_by(parent), dish.child_of(parent).id) << birth;
    EXPECT_EQ(dish.count("largest_organism"), 2) << birth;
  }
  Dish dish;
  dish.add("egg absolute 0");
  EXPECT_EQ(dish.run(10).count("births"), 1);
  EXPECT_EQ(dish.count("links"), 0);
}

TEST(KeptChildren, NeedAFreeConnectionEach) {
  Dish dish;
  dish.add(keeps_one + "as head egg absolute 0.5", {.energy = 4000});
  EXPECT_EQ(dish.run(210).count("births"), 2);
  EXPECT_EQ(dish.count("links"), 1);
}

TEST(KeptChildren, AreAllThatTheirConnectionHolds) {
  EXPECT_EQ(Pair("grow 1 connect-child").dish.run(150).count("links"), 0);
  EXPECT_EQ(Pair("grow 1 connect-kin").dish.run(150).count("links"), 1);
}

TEST(KeptChildren, NeverFoundASpecies) {
  const auto species_after = [](const std::string& genome) {
    Dish dish({"mutation.rate=1", "mutation.keep_species=0"});
    dish.add(genome);
    EXPECT_EQ(dish.run(101).count("genomes"), 2);
    return dish.count("species");
  };
  EXPECT_EQ(species_after(keeps_one), 1);
  EXPECT_EQ(species_after("grow 1 cell-wall\negg absolute 0"), 2);
}

/// What the parent holds more than its child, long after the birth.
double parents_lead(const std::string& connection, double energy) {
  Dish dish({"dna.cost=0", "cells.living_cost=0", "cells.max_energy=9000"});
  const Id parent = dish.add(connection + keeps_one, {.energy = energy});
  dish.run(2000);
  return dish.cell(parent).energy - dish.child_of(parent).energy;
}

TEST(KeptChildren, ShareEnergyBothWays) {
  constexpr double one_reading = 0.2;  // The parent's connection pays that now and then.
  EXPECT_NEAR(parents_lead("", 1500), 0, one_reading);
  EXPECT_NEAR(parents_lead("", 4000), 0, one_reading);
  EXPECT_GT(parents_lead("organelle connect-child connection keeps_child=true\n", 4000), 3000);
}

TEST(KeptChildren, AreBudsUntilTheirParentDies) {
  Dish dish({"cells.lifespan=1000"});
  const Id parent = dish.add(
      "as head hormone 1 = 1\nas bud hormone 1 = 2\nas head grow 1 connect-child\n"
      "as head egg absolute 0",
      {.energy = 2400, .halts = false});
  const Id child = dish.run(500).child_of(parent).id;
  EXPECT_EQ(dish.cell(parent).hormone(1), 1);
  EXPECT_EQ(dish.cell(child).hormone(1), 2);
  EXPECT_EQ(dish.cell(child).slot(1), "");
  EXPECT_EQ(dish.run(690).cell(child).hormone(1), 1);
}

std::int64_t cells_in_bodies(int children, const std::string& connection, const char* mode) {
  std::string genome;
  for (int slot = 1; slot <= children; ++slot) {
    const std::string number = std::to_string(slot);
    genome += "as head grow " + number + " " + connection + "\nas head egg " + mode + " " + number +
              " " + std::to_string(0.25 * slot) + "\n";
  }
  Dish dish({"contacts.stiffness=0"});
  dish.add(genome, {.energy = 9000});
  EXPECT_GE(dish.run(200 * children + 20).count("links"), children);
  return dish.count("cells_in_bodies");
}

TEST(CellsInBodies, AreFourOrMoreThatWereJoinedAtBirth) {
  EXPECT_EQ(cells_in_bodies(2, "connect-child", "relative"), 0);
  EXPECT_EQ(cells_in_bodies(3, "connect-child", "relative"), 4);
  EXPECT_EQ(cells_in_bodies(3, "connect-kin", "connect"), 4);

  Dish clump({"contacts.stiffness=0"});
  for (const double x : {30.0, 31.5, 33.0, 34.5, 36.0})
    clump.add("grow 1 connect-kin\ngrow 2 connect-kin", {.at = {x, 32}});
  EXPECT_EQ(clump.run(300).count("linked_cells"), 5);
  EXPECT_EQ(clump.count("cells_in_bodies"), 0);
}

TEST(CellsInBodies, IncludeACopyOfABody) {
  Dish dish;
  dish.add("as head grow 1 connect-child\nas head fission chain 1 0",
           {.energy = 9000, .halts = false});
  const std::int64_t before = dish.run(600).count("cells_in_bodies");
  ASSERT_GE(before, 4);
  std::string things;
  for (const CellRow& cell : dish.cells())
    things += (things.empty() ? "cell " : ", cell ") + std::to_string(cell.id);
  dish.edit("[[copy]]\nby = [0, 15]\nthings = \"" + things + "\"");
  EXPECT_EQ(dish.count("cells_in_bodies"), 2 * before);
}

}  // namespace
}  // namespace biotope::ocean::test
