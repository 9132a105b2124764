#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

TEST(Machine, AnInstructionTakesEffectThenFiftyStepsPass) {
  const std::string genome = "hormone 1 = 1\nhormone 1 = 2";
  EXPECT_EQ(alone(genome, 0).hormone(1), 0);
  EXPECT_EQ(alone(genome, 1).hormone(1), 1);
  EXPECT_EQ(alone(genome, 50).hormone(1), 1);
  EXPECT_EQ(alone(genome, 51).hormone(1), 2);
}

TEST(Machine, NothingAndMutatedOnlyTakeTheirTimeAndCost) {
  for (const std::string idle : {"nothing", "mutated"}) {
    const Seen cell = alone(idle + "\nhormone 1 = 1", 50);
    EXPECT_EQ(cell.hormone(1), 0) << idle;
    EXPECT_EQ(cell.pc, 1) << idle;
    EXPECT_EQ(cell.energy, 3000 - 5 - 1) << idle;
    EXPECT_EQ(alone(idle + "\nhormone 1 = 1", 51).hormone(1), 1) << idle;
  }
}

TEST(Machine, TheProgramCounterWraps) {
  Dish dish;
  const Id looping = dish.add("hormone 1 += 1\nnothing", {.halts = false});
  const Id halting = dish.add("hormone 1 += 1\nnothing", {.at = {10, 32}});
  EXPECT_EQ(dish.run(500).cell(looping).hormone(1), 5);
  EXPECT_EQ(dish.cell(halting).hormone(1), 1);
}

TEST(Machine, InputsAndThenOutputsFollowTheDnaInTheSameStep) {
  const std::string genome = R"(
      organelle quick hormone cooldown=1 growth_steps=50
      grow 2 quick hormone 1
      grow 1 quick prio 1..1 hormone 2
      prio 1 = slot 2 + 0
      hormone 1 = 5)";
  EXPECT_EQ(alone(genome, 150).hormone(2), 0);
  EXPECT_EQ(alone(genome, 151).hormone(2), 5);
}

TEST(Machine, ALongestGenomeRunsToItsEnd) {
  std::string genome;
  for (int i = 0; i < 256; ++i) genome += "hormone 1 += 1\n";
  Dish dish({"dna.steps=1"});
  const Id id = dish.add(genome, {.halts = false});
  EXPECT_EQ(dish.run(255).cell(id).pc, 255);
  EXPECT_EQ(dish.run(2).cell(id).pc, 1);
  EXPECT_EQ(dish.cell(id).hormone(1), 257);
}

}  // namespace
}  // namespace biotope::ocean::test
