// Whole organisms: who belongs to one, how it died, and what the census says of its species.
#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

/// Steps until the cell dies.
Death awaited_death(Dish& dish, Id cell) {
  const WorldInspector& inspector = dish.world().inspector();
  for (int step = 0; step < 9000 && !inspector.organism_of({"cell", cell}).empty(); ++step)
    dish.run_unaudited(1);
  return inspector.death_of({"cell", cell}).value_or(Death{"It lives."});
}

std::string row_of_life(const Dish& dish, Id cell, const std::string& name) {
  const Inspection whole = dish.world().inspector().inspect_organism({"cell", cell}).value();
  for (const InspectionTable& table : whole.tables) {
    for (const InspectionTable::TableRow& row : table.rows) {
      if (row.cells.at(0) == name) return row.cells.at(1);
    }
  }
  return "";
}

TEST(Deaths, EachCauseIsToldAsItself) {
  const auto cause = [](const std::string& genome, double energy, const Overrides& laws) {
    Dish dish(laws);
    return awaited_death(dish, dish.add(genome, {.energy = energy})).cause;
  };
  EXPECT_EQ(cause("", 5, {}), "It starved.");
  EXPECT_EQ(cause("", 3000, {"cells.lifespan=200"}), "It died of old age.");
  EXPECT_EQ(cause("suicide", 3000, {}), "Its DNA told it to die.");
  EXPECT_EQ(cause("", 3000, {"dna.cost=0", "cells.living_cost=0", "cells.lifespan=90000"}),
            "It lives.");
}

TEST(Deaths, TheKillerIsNamedAndNotItsHarmlessKin) {
  for (const auto& [weapon, verb] :
       {std::pair{"spikes", "stabbed to death"}, std::pair{"jaw size 2", "eaten"}}) {
    Dish dish({"contacts.stiffness=0", "cells.max_energy=90000"});
    dish.add("", {.at = {31, 32}, .species = "wolf"});
    const Id victim = dish.add("", {.species = "sheep"});
    const Id killer =
        dish.add(std::string("grow 1 ") + weapon, {.at = {33, 32}, .species = "wolf"});
    const Death death = awaited_death(dish, victim);
    EXPECT_EQ(death.cause, fmt::format("It was {} by wolf {}.", verb, killer));
    EXPECT_EQ(death.killer, (ObjectId{"cell", killer}));
    dish.restore(dish.state());
    EXPECT_EQ(dish.world().inspector().species().at(0).victims, "1 sheep");
    EXPECT_EQ(dish.world().inspector().death_of({"cell", victim})->cause, death.cause);
  }
}

TEST(Organisms, AKeptChildBelongsToItsParentAndAFreeOneDoesNot) {
  for (const bool is_kept : {true, false}) {
    Dish dish;
    const Id parent =
        dish.add(std::string(is_kept ? "grow 1 connect-child\n" : "") + "egg absolute 0.5",
                 {.energy = 3900});
    dish.run(400);
    const Id child = dish.child_of(parent).id;
    const std::vector<ObjectId> body = dish.world().inspector().organism_of({"cell", child});
    EXPECT_EQ(body.size(), is_kept ? 2 : 1);
    EXPECT_EQ(body.at(0).id, is_kept ? parent : child);
    EXPECT_EQ(row_of_life(dish, parent, "body"), is_kept ? "2 cells" : "1 cell");
    EXPECT_EQ(row_of_life(dish, parent, "young"), is_kept ? "0" : "1");
  }
}

TEST(Organisms, TheBudgetIsWhatTheCellGainsAndLoses) {
  Dish dish({"cells.max_energy=90000"});
  const Id cell = dish.add("");
  const double before = dish.run(100).cell(cell).energy;
  const double lost = (before - dish.run(500).cell(cell).energy) / 500;
  EXPECT_NEAR(std::stod(row_of_life(dish, cell, "left for growth and young")), -lost, 0.02 * lost);
  EXPECT_EQ(row_of_life(dish, cell, "its genome eats"), "nothing yet");

  dish.place("bubbles", centre, "energy = 1600").run(200);
  EXPECT_NEAR(std::stod(row_of_life(dish, cell, "food, over its life")), 2, 0.1);
  EXPECT_EQ(row_of_life(dish, cell, "its genome eats"), "bubbles 100%");
}

TEST(Censuses, CountWhatTheStatisticsCount) {
  TestOcean sea = TestOcean::of("ocean/wilds", {"mutation.rate=0"});
  sea.run_unaudited(2500);
  const std::uint64_t hash = sea.world().hash();
  const Census census = sea.world().census();
  EXPECT_EQ(sea.world().hash(), hash);
  EXPECT_EQ(census.living, sea.count("cells"));
  std::map<std::string, std::int64_t> showing;
  for (const SpeciesSummary& species : census.species) {
    for (const TraitCount& trait : species.traits) showing[trait.kind] += trait.members;
  }
  for (const auto& [kind, statistic] : {std::pair{"steering", "steering_cells"},
                                        {"chase", "chasing_cells"},
                                        {"predator", "prey_eaters"},
                                        {"scavenger", "corpse_eaters"},
                                        {"body", "cells_in_bodies"}})
    EXPECT_EQ(showing[kind], sea.count(statistic)) << kind;
  EXPECT_GT(showing["body"], 0);
  EXPECT_GT(showing["steering"], 0);
}

TEST(Censuses, KeepASpeciesThatHasJustDiedOutWithItsUsualDeath) {
  Dish dish;
  dish.add("", {.at = {9, 9}, .species = "lasting"});
  dish.add("", {.energy = 5, .species = "hungry"});
  dish.run(450).restore(dish.state());
  const Census census = dish.world().census();
  ASSERT_EQ(census.species.size(), 2);
  EXPECT_EQ(census.species[0].usual_death, "");
  EXPECT_EQ(census.species[1].name, "hungry");
  EXPECT_EQ(census.species[1].living, 0);
  EXPECT_EQ(census.species[1].usual_death, "of hunger");
}

}  // namespace
}  // namespace biotope::ocean::test
