#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

/// Contact has no force, so it lasts, and living is free, so only bites move energy.
Overrides still_life(Overrides more = {}) {
  more.insert(more.end(), {"contacts.stiffness=0", "dna.cost=0", "cells.living_cost=0",
                           "births.copy_cost=0", "links.energy_flow=0"});
  return more;
}

const std::string fangs = "organelle fangs jaw gape=1 growth_steps=1 growth_cost=0\n";

/// A founder that keeps children, which keep none, until its body has so many cells.
std::string body_of(int cells) {
  std::string genome;
  for (int slot = 1; slot < cells; ++slot) {
    genome += "as head grow " + std::to_string(slot) + " connect-child\n";
    genome += "as head egg absolute " + std::to_string(0.35 + 0.1 * slot) + "\n";
  }
  return genome + "nothing";
}

struct Meal {
  double taken;
  double gained;
};

/// One step of a biter with this genome beside a victim that has had time to grow.
Meal one_bite(const std::string& biter, const std::string& victim, const Overrides& more = {}) {
  Dish dish(still_life(more));
  const Id prey = dish.add(fangs + victim, {.energy = 9000, .species = "prey"});
  const Point at = dish.run(1000).cell(prey).at;
  const Id hunter =
      dish.add(fangs + biter, {.at = {at.x + 1.8, at.y}, .energy = 100, .species = "hunter"});
  dish.run(3);
  const Meal before = {dish.cell(prey).energy, dish.cell(hunter).energy};
  dish.run(1);
  return {before.taken - dish.cell(prey).energy, dish.cell(hunter).energy - before.gained};
}

TEST(Jaw, FeedsItsCellHalfOfWhatItTakes) {
  const Meal meal = one_bite("grow 1 fangs", "");
  EXPECT_EQ(meal.taken, 20);
  EXPECT_EQ(meal.gained, 10);
  EXPECT_EQ(one_bite("nothing", "").taken, 0);
}

/// The energy bitten among kin, of which one has a gape of 3 and all are past their infancy.
std::int64_t bitten_among_kin(const std::string& other) {
  Dish dish(still_life());
  const Id relative = dish.add(fangs + other, {.energy = 9000, .age = 1000});
  const Point at = dish.run(400).cell(relative).at;
  dish.add(fangs + "grow 1 fangs size 3", {.at = {at.x + 1.8, at.y}, .energy = 100, .age = 1000});
  const std::int64_t before = dish.run(40).count("energy_bitten");
  return dish.run(10).count("energy_bitten") - before;
}

TEST(Jaw, SparesOnlyTheKinThatHaveHalfOfItsGape) {
  EXPECT_GT(bitten_among_kin("nothing"), 0);
  EXPECT_GT(bitten_among_kin("grow 1 fangs size 1.4"), 0);
  EXPECT_EQ(bitten_among_kin("grow 1 fangs size 1.5"), 0);
  EXPECT_GT(bitten_among_kin(body_of(2)), 0);
  EXPECT_EQ(bitten_among_kin(body_of(2) + "\nas head jump halt\ngrow 1 fangs size 2"), 0)
      << "one cell's jaw counts for its body";
}

TEST(Jaw, SparesItsYoungForAWhileAndItsOwnBodyForEver) {
  const auto bitten_by = [](int step, const std::string& connection) {
    Dish dish(still_life({"contacts.damping=0"}));
    dish.add(fangs + "organelle short connection keeps_child=true length=1.5\n" +
                 "as head grow 2 " + connection +
                 "\nif 1 age < 500\njump halt when all 1\ngrow 1 fangs size 3\negg absolute 0",
             {.age = 600});
    if (dish.run(260).count("links") == 0) {
      dish.edit("[[move]]\nby = [-0.5, 0]\nthings = \"cell " +
                std::to_string(dish.cells().back().id) + "\"");
    }
    return dish.run(step - 260).count("energy_bitten");
  };
  EXPECT_EQ(bitten_by(1150, "cell-wall"), 0);
  EXPECT_GT(bitten_by(1300, "cell-wall"), 0);
  EXPECT_EQ(bitten_by(1300, "short"), 0);
}

TEST(Jaw, DoesNothingWithoutPredation) {
  EXPECT_EQ(one_bite("grow 1 fangs", "", {"predation.enabled=false"}).taken, 0);
}

TEST(Jaw, TakesLessFromALargerBodyAndNothingFromOneThatDoesNotFit) {
  const std::string wide = "grow 1 fangs size 3";
  EXPECT_EQ(one_bite(wide, body_of(1)).taken, 60);
  EXPECT_EQ(one_bite(wide, body_of(2)).taken, 20);
  EXPECT_NEAR(one_bite(wide, body_of(3)).taken, 20 / 3.0, 0.001);
  EXPECT_EQ(one_bite(wide, body_of(4)).taken, 0);
}

TEST(Jaw, CountsAVictimsOwnMass) {
  EXPECT_EQ(one_bite("grow 1 fangs size 3", "grow 1 size").taken, 20);
  EXPECT_EQ(one_bite("grow 1 fangs", "grow 1 size").taken, 0);
}

TEST(Jaw, AddsItsGapeToAnother) {
  EXPECT_EQ(one_bite("grow 1 fangs\ngrow 2 fangs size 2", "").taken, 60);
}

TEST(Jaw, KillsByTakingTheLastEnergy) {
  Dish dish(still_life());
  dish.add("", {.energy = 50, .species = "prey"});
  const Id hunter = dish.add(fangs + "grow 1 fangs", {.at = {33.5, 32}, .energy = 100});
  dish.run(10);
  EXPECT_EQ(dish.count("deaths_eaten"), 1);
  EXPECT_EQ(dish.count("deaths_starved"), 0);
  EXPECT_EQ(dish.count("corpses"), 1);
  EXPECT_EQ(dish.cell(hunter).energy, 125);
  EXPECT_EQ(dish.count("energy_bitten"), 25000);
  EXPECT_EQ(dish.count("energy_decayed"), 0);
  EXPECT_EQ(dish.count("prey_eaters"), 1);
}

TEST(Jaw, AVictimFeedsOneBiterInAStepAndMayBiteBack) {
  Dish dish(still_life());
  const Id victim = dish.add(fangs + "grow 1 fangs", {.energy = 1000, .species = "prey"});
  for (const double x : {30.5, 33.5})
    dish.add(fangs + "grow 1 fangs", {.at = {x, 32}, .energy = 1000});
  const double before = dish.run(3).cell(victim).energy;
  EXPECT_EQ(dish.run(1).cell(victim).energy, before - 20 + 10);
}

TEST(Jaw, NeverFillsItsCellBeyondItsRoom) {
  Dish dish(still_life());
  const Id prey = dish.add("", {.species = "prey"});
  const Id hunter = dish.add(fangs + "grow 1 fangs", {.at = {33.5, 32}, .energy = 2985});
  EXPECT_EQ(dish.run(20).cell(hunter).energy, 3000);
  EXPECT_EQ(dish.cell(prey).energy, 2960) << "a full cell bites no more";
}

double gain_from_a_bubble(const std::string& genome) {
  Dish dish(still_life());
  const Id cell = dish.add(fangs + genome, {.energy = 100});
  return dish.run(3).place("bubbles", {33, 32}).run(3).cell(cell).energy - 100;
}

TEST(Jaw, SpillsBubbles) {
  EXPECT_EQ(gain_from_a_bubble("nothing"), 200);
  EXPECT_EQ(gain_from_a_bubble("grow 1 fangs size 0.25"), 150);
  EXPECT_EQ(gain_from_a_bubble("grow 1 fangs"), 0);
}

/// What a sense for prey reads, with a body of `cells` to its left and a lone cell further above.
double sensed_prey(const std::string& jaw, int cells) {
  Dish dish(still_life());
  dish.add(body_of(cells), {.at = {26, 32}, .energy = 9000, .species = "prey"});
  dish.add("", {.at = {32, 46}, .species = "prey"});
  dish.add(fangs + "grow 1 fangs", {.at = {36, 32}, .species = "hunter"});
  dish.run(600);
  const Id hunter = dish.add(fangs + jaw + "\ngrow 1 sense-prey\n" + probe, {.species = "hunter"});
  return dish.run(450).cell(hunter).probed();
}

TEST(Jaw, DecidesWhatASenseForPreyFinds) {
  EXPECT_NEAR(sensed_prey("grow 2 fangs", 1), 0.5, 0.01);
  EXPECT_NEAR(sensed_prey("grow 2 fangs", 2), 0.25, 0.01);
  EXPECT_NEAR(sensed_prey("grow 2 fangs size 1.5", 2), 0.5, 0.05);
  EXPECT_EQ(sensed_prey("nothing", 1), nothing_read);
}

TEST(Jaw, CannotBiteTheNewbornHalfOfAHeavyCell) {
  Dish dish(still_life());
  dish.add(fangs + "grow 1 fangs", {.at = {36, 32}, .energy = 100, .species = "hunter"});
  dish.add("grow 1 size\nnothing\nfission absolute 0");
  EXPECT_EQ(dish.run(200).count("births"), 1);
  EXPECT_EQ(dish.count("energy_bitten"), 0);
}

}  // namespace
}  // namespace biotope::ocean::test
