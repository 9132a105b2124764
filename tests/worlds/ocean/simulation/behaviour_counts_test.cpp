// The statistics that count cells by what they were seen to do.
#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

/// Of 60 cells with this genome, which cannot breed, among food and prey.
std::int64_t counted_among_food(const char* statistic, const std::string& genome) {
  TestOcean sea = TestOcean::of("ocean/arena", {"vents.rate=0.3", "cells.max_energy=90000"});
  sea.edit("[[founders]]\ngenome = \"drifter\"\ncount = 300\nenergy = 1200");
  sea.release(genome + "\nhalt: jump halt", {128, 64}, 3000, "count = 60\nspread = 60");
  sea.run_unaudited(1800);
  return sea.count(statistic);
}

std::string swimmer(const std::string& sense, double turns) {
  return "grow 1 " + sense + "\ngrow 2 flagellum prio 1..1\nprio 1 = slot 1 + " +
         std::to_string(turns);
}

TEST(SteeringCells, SwimTowardTheFoodThatTheySense) {
  EXPECT_GE(counted_among_food("steering_cells", swimmer("sense-bubble", 0)), 50);
  EXPECT_EQ(counted_among_food("steering_cells", swimmer("sense-bubble", 0.5)), 0);
  EXPECT_EQ(counted_among_food("steering_cells", "grow 1 sense-bubble"), 0);
  EXPECT_EQ(counted_among_food("steering_cells", "grow 3 eat-dead\n" + swimmer("sense-bubble", 0)),
            0)
      << "bubbles are no food to it";
}

TEST(SteeringCells, AreSeldomThoseThatSwimBlindly) {
  const std::string blind = "organelle oar flagellum tumbling=0.2\ngrow 1 sense-bubble\ngrow 2 oar";
  EXPECT_EQ(counted_among_food("swimming_cells", blind), 60);
  EXPECT_LE(counted_among_food("steering_cells", blind), 3);
}

TEST(ChasingCells, SwimTowardWhatTheyCanHarm) {
  const std::string jaw = "grow 3 jaw size 0.4\n";
  EXPECT_GE(counted_among_food("chasing_cells", jaw + swimmer("sense-prey", 0)), 50);
  // In a crowd, to flee from one cell is sometimes to swim at the next.
  EXPECT_LE(counted_among_food("chasing_cells", jaw + swimmer("sense-prey", 0.5)), 3);
  EXPECT_EQ(counted_among_food("chasing_cells", swimmer("sense-stranger", 0)), 0) << "unarmed";
}

TEST(PreyEaters, LeaveOutAnUnarmedCellThatEatsItsKinsKill) {
  Dish dish({"contacts.stiffness=0"});
  dish.add("", {.species = "prey"});
  dish.add("grow 1 eat-dead\ngrow 2 spikes", {.at = {33, 32}, .energy = 900, .species = "pack"});
  dish.add("grow 1 eat-dead", {.at = {31, 32}, .energy = 900, .species = "pack"});
  dish.run(400);
  EXPECT_EQ(dish.count("prey_eaters"), 1);
  EXPECT_EQ(dish.count("corpse_eaters"), 1);
}

TEST(Diet, FollowsAChangeOfHabit) {
  Dish dish({"cells.max_energy=90000", "cells.lifespan=90000", "contacts.stiffness=0"});
  dish.add("", {.energy = 40000, .species = "prey"});
  dish.add("organelle tooth jaw spillage=0\ngrow 1 tooth size 2", {.at = {33, 32}});
  EXPECT_EQ(dish.run(2200).count("prey_eaters"), 1);
  dish.run_unaudited(18000);
  dish.place("bubbles", {33, 32}, "energy = 5000").run(5);
  EXPECT_LT(dish.count("energy_grazed"), dish.count("energy_bitten"));
  EXPECT_EQ(dish.count("prey_eaters"), 0);
  EXPECT_EQ(dish.count("bubble_eaters"), 1);
}

TEST(ChasingCells, AreNoLongerThoseThatHaveShedTheirSenseOrJaw) {
  const std::string until_old = "grow 3 jaw size 0.4\n" + swimmer("sense-prey", 0) +
                                "\nif 1 age > 1500\nwait: jump wait unless all 1\n";
  EXPECT_GE(counted_among_food("chasing_cells", until_old + "shed 8"), 50);
  EXPECT_EQ(counted_among_food("chasing_cells", until_old + "shed 1"), 0);
  EXPECT_EQ(counted_among_food("chasing_cells", until_old + "shed 3"), 0);
}

}  // namespace
}  // namespace biotope::ocean::test
