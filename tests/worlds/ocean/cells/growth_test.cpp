#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

TEST(Growth, DrainsEnergyAndWorksOnceFinished) {
  const std::string genome = "grow 3 cell-wall\nhormone 1 = 1";
  const Seen growing = alone(genome, 51, free_living);
  EXPECT_EQ(growing.energy, 2950);
  EXPECT_EQ(growing.slot(3), "");
  EXPECT_EQ(alone(genome, 100).hormone(1), 0);

  const Seen grown = alone(genome, 101, free_living);
  EXPECT_EQ(grown.slot(3), "cell-wall");
  EXPECT_EQ(grown.hormone(1), 1);
  EXPECT_EQ(alone(genome, 300, free_living).energy, 2900);
}

TEST(Growth, TakesTheTimeAndEnergyOfItsEntry) {
  const std::string genome = "organelle shell cell-wall growth_steps=7 growth_cost=3\ngrow 1 shell";
  EXPECT_EQ(alone(genome, 7).slot(1), "");
  EXPECT_EQ(alone(genome, 8).slot(1), "shell");
  EXPECT_EQ(alone(genome, 100, free_living).energy, 2979);
}

TEST(Growth, IsPaidForEveryTenStepsUpToItsEnd) {
  const std::string genome = "organelle shell cell-wall growth_steps=25\ngrow 1 shell";
  for (const auto& [step, paid] : {std::pair{5, 0}, {6, 5}, {15, 5}, {16, 15}, {26, 25}, {99, 25}})
    EXPECT_EQ(alone(genome, step, free_living).energy, 3000 - paid) << step;
}

TEST(Growth, EndsWithASenseFallingIntoStepWithItsLike) {
  const auto readings_by = [](int step, const std::string& cooldown) {
    Dish dish;
    dish.add("organelle eye sense growth_steps=5 cooldown=" + cooldown +
             "\ngrow 1 sense-bubble\ngrow 2 eye");
    return dish.run(step).count("sense_readings");
  };
  // The first reads at steps 101 and 121, and the second is grown at step 106.
  EXPECT_EQ(readings_by(120, "20"), 1);
  EXPECT_EQ(readings_by(121, "20"), 3);
  EXPECT_EQ(readings_by(106, "19"), 2);
}

TEST(Growth, OfWhatIsThereOnlyRefreshesItsParameters) {
  const std::string first = constant_output(3) + "grow 1 hormone prio 7..7 hormone 2\n";
  const Seen refreshed = alone(first + "grow 1 hormone prio 7..7 hormone 3", 280);
  EXPECT_EQ(refreshed.hormone(3), 3);
  EXPECT_EQ(alone(first + "grow 2 hormone prio 7..7 hormone 3", 280).hormone(3), 0);

  EXPECT_EQ(alone("grow 1 eat-dead\ngrow 1 eat-dead", 300, free_living).energy, 2900);
  EXPECT_EQ(alone("grow 1 eat-dead\ngrow 1 eat-dead\nhormone 1 = 1", 151).hormone(1), 1);
}

TEST(Growth, OfSomethingElseReplacesItWithNoRefund) {
  const std::string genome = "grow 1 cell-wall\ngrow 1 eat-dead";
  EXPECT_EQ(alone(genome, 150).slot(1), "");
  EXPECT_EQ(alone(genome, 300).slot(1), "eat-dead");
  EXPECT_EQ(alone(genome, 300, free_living).energy, 2800);
}

TEST(Growth, SheddingEmptiesOneSlotWithNoRefund) {
  const Seen cell = alone("grow 1 cell-wall\ngrow 2 cell-wall\nshed 1\nshed 5", 400, free_living);
  EXPECT_EQ(cell.slot(1), "");
  EXPECT_EQ(cell.slot(2), "cell-wall");
  EXPECT_EQ(cell.energy, 2800);
}

TEST(Growth, AGenomeKeepsItsOwnOrganelleWhenNamesClash) {
  const Seen cell =
      alone("organelle eat-dead eat-dead growth_cost=5\ngrow 1 eat-dead", 200, free_living);
  EXPECT_EQ(cell.slot(1), "eat-dead-2");
  EXPECT_EQ(cell.energy, 2500);
}

}  // namespace
}  // namespace biotope::ocean::test
