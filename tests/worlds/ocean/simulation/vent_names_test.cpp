// An event changes the vent that its author meant, whatever is placed meanwhile.
#include <gmock/gmock.h>

#include <cmath>

#include "worlds/ocean/support/test_ocean.hpp"

namespace biotope::ocean {
namespace {

using Strengths = std::map<long, float>;

/// By the x of each vent that stands in the sea.
Strengths vent_strengths(const TestOcean& ocean) {
  const std::vector<float> strengths = ocean.state().get<float>("vent.strength");
  Strengths found;
  for (std::uint64_t number = 1; number <= strengths.size(); ++number) {
    for (const ObjectLocation& vent :
         ocean.world().inspector().locate(std::vector<ObjectId>{{"vent", number}}))
      found[std::lround(vent.at.x)] = strengths[number - 1];
  }
  return found;
}

TEST(VentNames, OnesPlacedByHandLeaveEventsTheirNumbers) {
  TestOcean ocean(R"(place.vent = [{at = [10, 5]}]
events = [{step = 4, place.vent.at = [20, 5]}, {step = 6, place.vent.at = [30, 5]},
          {step = 5, change.vent = {number = 2, strength = 2}},
          {step = 7, change.vent = {number = 3, strength = 3}}])");
  ocean.edit("[[place.vent]]\nat = [40, 5]");
  EXPECT_EQ(vent_strengths(ocean), (Strengths{{10, 1}, {40, 1}}));
  ocean.run(4);
  ocean.restore(ocean.state());
  ocean.edit("[[copy]]\nthings = 'vent 4'\nby = [10, 0]");
  ocean.edit("[[change.vent]]\nnumber = 5\nstrength = 5");
  ocean.run(4);
  EXPECT_EQ(vent_strengths(ocean), (Strengths{{10, 1}, {20, 2}, {30, 3}, {40, 1}, {50, 5}}));
}

TEST(VentNames, ANameChoosesItsVentsAndNoCopyOfThem) {
  TestOcean ocean(R"(place.vent = [{at = [10, 5]}, {at = [20, 5], name = "Étna"}]
events = [{step = 2, place.vent = {at = [30, 5], name = "étna"}},
          {step = 3, change.vent = {name = "ÉTNA", strength = 4}}])");
  ocean.edit("[[copy]]\nthings = 'vent 2'\nby = [20, 0]");
  ocean.restore(ocean.state());
  ocean.run(3);
  EXPECT_EQ(vent_strengths(ocean), (Strengths{{10, 1}, {20, 4}, {30, 4}, {40, 1}}));
}

TEST(VentNames, AChoiceThatFitsNoVentIsRefusedBeforeTheRun) {
  const auto refuses = [](const std::string& choice, const std::string& cause) {
    const std::string lines =
        "place.vent = [{at = [9, 5], name = 'north'}]\n"
        "events = [{step = 9, change.vent = {strength = 0, " +
        choice + "}}]";
    EXPECT_THAT([&] { TestOcean ocean(lines); },
                testing::ThrowsMessage<InputError>(
                    testing::AllOf(testing::HasSubstr("test.toml:3"), testing::HasSubstr(cause))));
  };
  refuses("name = 'nort'", "north");
  refuses("name = 'north', number = 1", "not by both");
}

}  // namespace
}  // namespace biotope::ocean
