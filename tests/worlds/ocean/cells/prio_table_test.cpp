#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

/// What an output with this range makes of the table. Slot 1 reads 3, and hormone 2 is 5.
double output(const std::string& table, const std::string& range = "prio 1..1") {
  return alone("hormone 8 = -1\nhormone 1 = 3\nhormone 2 = 5\ngrow 1 hormone hormone 1\n" + table +
                   "\ngrow 8 hormone hormone 8 " + range,
               800)
      .probed();
}

TEST(PrioTable, AddsOrMultipliesByAConstant) {
  EXPECT_EQ(output("prio 1 = slot 1 + 4"), 7);
  EXPECT_EQ(output("prio 1 = slot 1 * 4"), 12);
}

TEST(PrioTable, AppliesTheSameOperatorToTheHormone) {
  EXPECT_EQ(output("prio 1 = slot 1 + 4 with hormone 2"), 12);
  EXPECT_EQ(output("prio 1 = slot 1 * 4 with hormone 2"), 60);
  EXPECT_EQ(output("prio 1 = slot 1 * 4 with hormone 3"), 0);
}

TEST(PrioTable, AnOutputTakesTheFirstValidEntryInItsRange) {
  const std::string table = "prio 2 = slot 1 + 20\nprio 3 = slot 5 + 30\nprio 4 = slot 1 + 40";
  EXPECT_EQ(output(table, "prio 1..8"), 23);
  EXPECT_EQ(output(table, "prio 3..4"), 43);
  EXPECT_EQ(output(table, "prio 3..3"), nothing_read);
  EXPECT_EQ(output(table, "prio 5..8"), nothing_read);
}

TEST(PrioTable, AReversedRangeIsSwapped) {
  const std::string table = "prio 2 = slot 1 + 20\nprio 4 = slot 1 + 40";
  EXPECT_EQ(output(table, "prio 4..2"), 23);
  EXPECT_EQ(output(table, "prio 4..3"), 43);
}

TEST(PrioTable, WithNoRangeThereIsNoOutput) {
  EXPECT_EQ(output("prio 1 = slot 1 + 4", ""), nothing_read);
  EXPECT_EQ(output("prio 1 = slot 1 + 4", "prio 1..1"), 7);
}

TEST(PrioTable, AnEmptyOrNonInputSlotIsInvalid) {
  EXPECT_EQ(output("prio 1 = slot 2 + 4\ngrow 2 hormone hormone 2"), 9);
  EXPECT_EQ(output("prio 1 = slot 2 + 4"), nothing_read);
  EXPECT_EQ(output("prio 1 = slot 2 + 4\ngrow 2 flagellum"), nothing_read);
  EXPECT_EQ(output("prio 1 = slot 1 + 4\nshed 1"), nothing_read);
}

TEST(PrioTable, AGrowingSlotIsInvalid) {
  const std::string genome = probe + "grow 1 hormone";
  EXPECT_EQ(alone(genome, 300).probed(), nothing_read);
  EXPECT_EQ(alone(genome, 301).probed(), 0);
}

}  // namespace
}  // namespace biotope::ocean::test
