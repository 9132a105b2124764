#include "worlds/ocean/support/dish.hpp"

namespace biotope::ocean::test {
namespace {

/// What a sense reads with a different thing in each direction, all within reach. The nearest cell
/// is a stranger.
double reading_among(const std::string& sense, const std::string& absent = "") {
  Dish dish;
  const Id id = dish.add("organelle sense-any sense target=any\ngrow 1 " + sense + "\n" + probe);
  if (absent != "bubble") dish.place("bubbles", {32, 40});
  if (absent != "corpse") dish.place("corpses", {24, 32});
  if (absent != "stone") dish.place("stones", {26, 38});
  if (absent != "kin" && absent != "any") dish.add("", {.at = {36, 36}});
  if (absent != "stranger" && absent != "any") dish.add("", {.at = {35, 29}, .species = "other"});
  if (absent != "rock") dish.place("rock", {22, 22}, "radius = 4");
  return dish.run(320).cell(id).probed();
}

void expect_senses(const std::string& target, double direction) {
  EXPECT_NEAR(reading_among("sense-" + target), direction, 0.01);
  EXPECT_EQ(reading_among("sense-" + target, target), nothing_read);
}

TEST(Sense, FindsBubbles) { expect_senses("bubble", 0.25); }
TEST(Sense, FindsCorpses) { expect_senses("corpse", 0.5); }
TEST(Sense, FindsStones) { expect_senses("stone", 0.375); }
TEST(Sense, FindsKin) { expect_senses("kin", 0.125); }
TEST(Sense, FindsStrangers) { expect_senses("stranger", 0.875); }
TEST(Sense, FindsRock) { expect_senses("rock", 0.625); }

TEST(Sense, FindsAnyCell) {
  expect_senses("any", 0.875);
  EXPECT_NEAR(reading_among("sense-any", "stranger"), 0.125, 0.01);
}

double bubble_reading(const std::vector<Point>& bubbles, const std::string& keys = "",
                      const Overrides& overrides = {}, Point at = centre) {
  Dish dish(overrides);
  const Id id = dish.add("organelle eye sense " + keys + "\ngrow 1 eye\n" + probe, {.at = at});
  for (const Point bubble : bubbles) dish.place("bubbles", bubble);
  return dish.run(320).cell(id).probed();
}

TEST(Sense, TakesTheNearest) {
  EXPECT_EQ(bubble_reading({{32, 40}, {25, 32}}), 0.5);
  EXPECT_EQ(bubble_reading({{32, 40}, {23, 32}}), 0.25);
}

TEST(Sense, ReachesItsRadiusAndNoFurther) {
  EXPECT_EQ(bubble_reading({{32, 47.9}}), 0.25);
  EXPECT_EQ(bubble_reading({{32, 48.1}}), nothing_read);
}

TEST(Sense, IsCappedAtFiveTimesTheMaximumRadius) {
  EXPECT_EQ(bubble_reading({{32, 51.9}}, "reach=100", {"cells.max_sense_radius=4"}), 0.25);
  EXPECT_EQ(bubble_reading({{32, 52.1}}, "reach=100", {"cells.max_sense_radius=4"}), nothing_read);
  EXPECT_EQ(bubble_reading({{32, 52.1}}, "reach=100"), 0.25);
}

TEST(Sense, FindsDistantRockAndTheFloor) {
  const auto reading = [](Point at) {
    Dish dish({"sea.width=128", "sea.height=128"});
    const Id id =
        dish.add("organelle far sense target=rock reach=40\ngrow 1 far\n" + probe, {.at = at});
    return dish.place("rock", {10, 80}, "radius = 4").run(320).cell(id).probed();
  };
  EXPECT_NEAR(reading({53, 80}), 0.5, 0.01);
  EXPECT_EQ(reading({55, 80}), nothing_read);
  EXPECT_EQ(reading({64, 39}), 0.75);
  EXPECT_EQ(reading({64, 41}), nothing_read);
}

TEST(Sense, WorksAcrossTheWrap) {
  EXPECT_EQ(bubble_reading({{60, 32}, {12, 32}}, "", {}, {2, 32}), 0.5);
  EXPECT_EQ(bubble_reading({{50, 32}, {12, 32}}, "", {}, {2, 32}), 0);
}

TEST(Sense, DoesNotSeeAHotBubble) {
  const auto reading = [](const std::string& cooling) {
    Dish dish({"bubbles.cooling=" + cooling, "vents.rate=0.02"});
    const Id id = dish.add("grow 1 sense-bubble\n" + probe);
    dish.place("vent", {32, 22}, "width = 4").run(400);
    EXPECT_GT(dish.count("bubbles"), 0);
    return dish.cell(id).probed();
  };
  EXPECT_EQ(reading("16000"), nothing_read);
  EXPECT_NEAR(reading("0"), 0.75, 0.05);
}

TEST(Sense, HoldsItsReadingUntilTheNext) {
  Dish dish;
  const Id id = dish.add("organelle slow sense cooldown=500\ngrow 1 slow\n" + probe);
  dish.place("bubbles", {32, 40}).run(102).place("bubbles", {28, 32});
  EXPECT_EQ(dish.run(498).cell(id).probed(), 0.25);
  EXPECT_EQ(dish.run(21).cell(id).probed(), 0.5);
}

TEST(Sense, PaysForEachReading) {
  EXPECT_DOUBLE_EQ(alone("grow 1 sense-bubble", 101, free_living).energy, 3000 - 50 - 0.2);
  EXPECT_DOUBLE_EQ(alone("grow 1 sense-bubble", 300, free_living).energy, 3000 - 50 - 10 * 0.2);
}

TEST(Sense, ThatComesWiredSetsItsOwnPrioEntryIfThatIsUnset) {
  const auto output = [](const std::string& wired, const std::string& first_line) {
    Dish dish;
    dish.place("bubbles", {32, 40});
    const Id cell = dish.add("organelle eye sense wired=" + wired + "\n" + first_line +
                             "\ngrow 3 eye\ngrow 8 hormone prio 3..3 hormone 8");
    return dish.run(300).cell(cell).probed();
  };
  EXPECT_NEAR(output("true", "nothing"), 0.25, 0.001);
  EXPECT_NEAR(output("true", "prio 3 = slot 3 + 0.5"), 0.75, 0.001);
  EXPECT_EQ(output("false", "nothing"), 0);
}

}  // namespace
}  // namespace biotope::ocean::test
