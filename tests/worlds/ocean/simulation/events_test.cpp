// Scheduled events, and vents that wax and wane.
#include <gmock/gmock.h>

#include "core/world/event_schedule.hpp"
#include "worlds/ocean/simulation/busy_sea.hpp"

namespace biotope::ocean {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string two_vents =
    "vents.rate = 1\nplace.vent = [{at = [50, 5]}, {at = [200, 5], strength = 2}]\n";

std::string refusal(const std::string& scenario) {
  try {
    const TestOcean ocean(scenario);
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

std::int64_t bubbles_released(TestOcean& ocean, int steps) {
  const std::int64_t before = ocean.count("bubbles");
  ocean.run(steps);
  return ocean.count("bubbles") - before;
}

TEST(Events, AKeyChangesAtItsStepAndNotBefore) {
  TestOcean ocean(two_vents + "events = [{step = 20, vents.rate = 2}]");
  EXPECT_EQ(bubbles_released(ocean, 20), 60);
  EXPECT_THAT(ocean.world().events(), ElementsAre("vents.rate = 2.0"));
  EXPECT_EQ(bubbles_released(ocean, 1), 6);
  EXPECT_THAT(ocean.world().events(), ElementsAre());
}

TEST(Events, OneVentOrAllAreSwitchedOffAndOn) {
  TestOcean ocean(two_vents + R"(events = [
    {step = 20, change.vent = {strength = 0}},
    {step = 10, change.vent = {number = 2, strength = 0}},
    {step = 30, change.vent = {number = 1, strength = 3}}])");
  for (const int expected : {30, 10, 0, 30}) EXPECT_EQ(bubbles_released(ocean, 10), expected);
}

TEST(Events, RepeatAndStartAtStepZero) {
  TestOcean ocean("events = [{step = 0, every = 7, place.stones.count = 2}]");
  EXPECT_EQ(ocean.count("stones"), 2);
  ocean.run(20);
  EXPECT_EQ(ocean.count("stones"), 6);
}

TEST(Events, FoundersArriveAsFarAsThereIsRoom) {
  TestOcean ocean(R"(cells.limit = 5
    events = [{step = 3, every = 1, founders = {genome = "grazer", count = 3, at = [9, 9]}}])");
  ocean.run(2);
  for (const int expected : {3, 5, 5}) {
    ocean.run(1);
    EXPECT_EQ(ocean.count("cells"), expected);
  }
  EXPECT_EQ(ocean.count("genomes"), 1);
}

TEST(Events, OneCanMoveTheFood) {
  TestOcean ocean(two_vents +
                  "events = [{step = 0, place.vent.at = [9, 9], change.vent.strength = 0}]");
  EXPECT_EQ(bubbles_released(ocean, 10), 10);
}

TEST(Events, AnEmptySeaWaitsForThemAndNoLonger) {
  TestOcean ocean(R"(founders = [{genome = "drifter", energy = 1}]
    events = [{step = 50, founders = {genome = "drifter", energy = 1}},
              {step = 1, every = 5, vents.rate = 1}])");
  ocean.run(40);
  EXPECT_EQ(ocean.count("cells"), 0);
  EXPECT_FALSE(ocean.world().ending());
  ocean.run(30);
  EXPECT_TRUE(ocean.world().ending());
}

const std::string upheavals = R"(events = [
  {step = 60, cells.living_cost = 0.9, cells.max_hp = 4, corpses.decay = 20, cells.lifespan = 650},
  {step = 90, fluid.viscosity = 0.2, bubbles.lifetime = 40, vents.swing = 1, vents.period = 50},
  {step = 100, every = 45, founders = {genome = "hunter", count = 5}, place.corpses.count = 9},
  {step = 130, place.rock = {at = [80, 60], radius = 9}}])";

TEST(Events, AreTheSameOnEveryEngineAndAcrossAResume) {
  TestOcean reference(busy_sea(upheavals), 3, {"scalar", 1, ""});
  TestOcean tuned(busy_sea(upheavals), 3, {"simd", 2, ""});
  TestOcean reloaded(busy_sea(upheavals), 3);
  for (int leg = 0; leg < 8; ++leg) {
    for (TestOcean* ocean : {&reference, &tuned, &reloaded}) ocean->run(30);
    reloaded.restore(reloaded.state());
    ASSERT_EQ(tuned.world().hash(), reference.world().hash()) << leg;
    ASSERT_EQ(reloaded.world().hash(), reference.world().hash()) << leg;
  }
}

TEST(Events, EnterTheHashOnlyWhileTheyAreToCome) {
  TestOcean plain;
  TestOcean waiting("events = [{step = 5, place.stones.count = 0}]");
  EXPECT_NE(waiting.world().hash(), plain.world().hash());
  plain.run(5);
  waiting.run(5);
  EXPECT_EQ(waiting.world().hash(), plain.world().hash());
}

TEST(Events, FaultsAreFoundBeforeTheRunStarts) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"vents.rate = 1", "needs 'step'"},
      {"step = 9", "does nothing"},
      {"step = 9, sea.width = 64", "is fixed at step 0"},
      {"step = 9, founders = 'hunter'", "as in founders.genome = VALUE"},
      {"step = 9, every = 5, place.vent.at = [1, 1]", "vents without end"},
      {"step = 9, vents.rat = 1", "Did you mean 'vents.rate'?"},
      {"step = 9, vents.rate = -1", "from 0 to 10"},
      {"step = 9, change.vent = {number = 1, strength = 0}", "no vent 1"},
      {"step = 9, change.vent.number = 1", "needs 'change.vent.strength'"},
      {"step = 9, founders.count = 3", "either 'genome'"},
      {"step = 9, founders.genome = 'grazr'", "Did you mean 'grazer'?"},
      {"step = 9, place.stones.at = [900, 1]", "outside the sea"}};
  for (const auto& [event, message] : faults)
    EXPECT_THAT(refusal("events = [{" + event + "}]"), HasSubstr(message)) << event;
}

TEST(Events, AProgramChangesAKeyByAnEditUnlessItIsFixed) {
  TestOcean ocean(two_vents);
  Edit edit{std::string(parameter_edit), {}, {}};
  edit.values.set("vents.rate", 2.0);
  ocean.world().apply(edit);
  EXPECT_EQ(bubbles_released(ocean, 1), 6);
  edit.values.set("vents.rate", 0.0).set("sea.width", 64.0);
  EXPECT_THROW(ocean.world().apply(edit), InputError);
  EXPECT_EQ(bubbles_released(ocean, 1), 6);
}

TEST(Vents, SwingInTimeAndKeepTheirMean) {
  const std::string vent = "vents.rate = 2\nvents.period = 400\nplace.vent = [{at = [9, 5]}]\n";
  TestOcean swinging(vent + "vents.swing = 1");
  const std::int64_t waning = bubbles_released(swinging, 100);
  const std::int64_t lean = bubbles_released(swinging, 200);
  const std::int64_t waxing = bubbles_released(swinging, 100);
  EXPECT_LT(3 * lean, waning + waxing);
  EXPECT_NEAR(waning + lean + waxing, 800, 40);
  TestOcean steady(vent);
  EXPECT_EQ(bubbles_released(steady, 100), 200);
}

}  // namespace
}  // namespace biotope::ocean
