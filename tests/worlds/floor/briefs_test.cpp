// tests/product/briefs_test.py checks the plans' geometry, with code of its own.
#include <nlohmann/json.hpp>

#include "test_floor.hpp"

namespace biotope::floors {
namespace {

using test::refusal_of;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const std::string site = "outline.width = 10\noutline.height = 7\ncorridor.width = 1.2\n";
const std::string rooms = R"(rooms = [
  {name = "Study", count = 2, area = 14, daylight = true},
  {name = "Lounge", area = 26, daylight = true},
  {name = "Store", area = 5, entered_from = "Lounge"}]
)";

std::string refusal_for(const std::string& lines) {
  return refusal_of([&] { const TestFloor floor(lines); });
}

/// The polygons of that room in each plan of the sheet.
std::vector<nlohmann::json> places_of(const TestFloor& floor, const std::string& label) {
  const auto exported = nlohmann::json::parse(floor.exported("plan"));
  std::vector<nlohmann::json> places;
  for (const auto& plan : exported["plans"]) {
    for (const auto& space : plan["spaces"]) {
      if (space["label"] == label) places.push_back(space["polygons"]);
    }
  }
  return places;
}

TEST(Brief, GivesTheSamePlansOnAnyThreadsAndAcrossARestore) {
  for (const std::string method : {"evolved", "annealed"}) {
    const std::string scenario =
        site + "brief = {trials = 2000, method = '" + method + "'}\n" + rooms;
    TestFloor one(scenario, 1, 1);
    TestFloor other(scenario, 1, 3);
    other.run(3);
    other.restore(other.saved());
    EXPECT_EQ(one.finish().world().hash(), other.finish().world().hash());
    EXPECT_EQ(one.exported("sheet"), other.exported("sheet"));
    EXPECT_NE(one.exported("sheet"), TestFloor(scenario, 2).finish().exported("sheet"));
  }
}

TEST(Brief, EvolvedRulesBeatUnevolvedOnes) {
  const auto score_of = [](const std::string& method) {
    TestFloor floor("base = 'floor/flat'\nbrief = {trials = 8000, method = '" + method + "'}");
    return floor.finish().world().table("scores").at(2).reals.at(0);
  };
  EXPECT_GT(score_of("evolved"), score_of("unevolved"));
}

TEST(Brief, APinnedRoomStaysInEveryPlanWhileTheRestIsGrownAgain) {
  TestFloor floor("base = 'floor/flat'\nbrief.trials = 8000");
  const std::vector<nlohmann::json> before = places_of(floor.finish(), "Store");
  ASSERT_GE(before.size(), 3U);
  ASSERT_NE(before[0], before[1]);
  floor.edit("set = [{plan.choice = 2, plan.pinned = ['store']}]");
  EXPECT_FALSE(floor.world().ending());
  floor.restore(floor.saved());
  EXPECT_GE(floor.finish().stat("plans"), 2);
  EXPECT_THAT(places_of(floor, "Store"), testing::Each(before[1]));

  floor.edit("set = [{plan.pinned = ''}]");
  EXPECT_THAT(places_of(floor.finish(), "Store"), Not(testing::Each(before[1])));
  const std::uint64_t hash = floor.world().hash();
  EXPECT_THAT(refusal_of([&] { floor.edit("set = [{plan.pinned = 'Kichen'}]"); }),
              HasSubstr("Did you mean 'Kitchen'?"));
  EXPECT_EQ(floor.world().hash(), hash);
}

TEST(Brief, OneThatCannotFitIsRefusedWithTheSums) {
  EXPECT_EQ(refusal_for(site + rooms), "");
  EXPECT_THAT(refusal_for(site + "rooms = [{name = 'Hall', count = 3, area = 30}]"),
              AllOf(HasSubstr("test.toml:5"), HasSubstr("90.0 m² (Hall 3 × 30)"),
                    HasSubstr("76.5 m² at their smallest"), HasSubstr("the floor has 70.0 m²")));
  EXPECT_THAT(refusal_for(site + "rooms = [{name = 'WC', area = 2, width = 2}]"),
              HasSubstr("2 by 2 m is 4.0 m², but it may have at most 2.3 m²"));
  EXPECT_THAT(
      refusal_for(site + rooms +
                  "party_walls = [{from = [0, 0], to = [10, 0]}, {from = [10, 0], to = [10, 7]},"
                  "{from = [10, 7], to = [0, 7]}, {from = [0, 7], to = [0, 2]}]"),
      HasSubstr("5.6 m of outer wall for their windows, but only 2.0 m"));
}

TEST(Brief, EachMistakeIsNamed) {
  const std::vector<std::pair<std::string, std::string>> mistakes = {
      {"rooms = [{name = 'A', area = 9, adjoins = 'Kitchen'}]", "there is no room 'Kitchen'"},
      {"rooms = [{name = 'A', area = 9}, {name = 'a', area = 9}]", "the name 'a' is taken"},
      {"rooms = [{name = 'A', area = 9, entered_from = 'B'}, {name = 'B', area = 9, "
       "entered_from = 'A'}]",
       "'A' cannot be reached"},
      {rooms + "cores = [{name = 'Stair', from = [8, 5], to = [11, 7]}]",
       "not lie wholly on the floor"},
      {rooms + "cores = [{name = 'Lift', from = [0, 2], to = [2, 5]}]",
       "opens into the core 'Lift'"},
      {rooms + "courtyards = [{from = [4, -1], to = [5, 8]}]", "must be in one piece"},
      {rooms + "party_walls = [{from = [2, 2], to = [8, 2]}]", "no outer wall runs from [2, 2]"},
      {rooms + "plan.pinned = 'Lounge'", "cannot be pinned until"},
      {"exits = [{at = [10, 3]}]", "list the [[rooms]] too"}};
  for (const auto& [lines, message] : mistakes)
    EXPECT_THAT(refusal_for(site + lines), HasSubstr(message));
}

TEST(Brief, OneThatNoPlanMeetsSaysSo) {
  // Its sums allow it, but the corridor from the entrance leaves no room for such a square.
  TestFloor floor(site +
                  "brief.trials = 600\noutline.entrance = [5, 0]\n"
                  "rooms = [{name = 'Hall', area = 45, width = 6.8}]");
  EXPECT_EQ(floor.finish().stat("plans"), 0);
  EXPECT_THAT(floor.world().ending().value_or(""), HasSubstr("no plan meets the brief"));
  EXPECT_THAT(floor.exported("svg"), HasSubstr("No plan meets the brief"));
}

TEST(Brief, ARoomsNameStaysText) {
  TestFloor floor(site + "rooms = [{name = '=<b>%%d', area = 40}]");
  floor.run(1);
  EXPECT_THAT(floor.exported("svg"), AllOf(HasSubstr("=&#60;b&#62;%%d"), Not(HasSubstr("<b>"))));
  EXPECT_THAT(floor.exported("rooms"), HasSubstr("\n\"'=<b>%%d\","));
  EXPECT_THAT(floor.exported("dxf"), HasSubstr("\n=<b>%%%%%%d\n"));
}

}  // namespace
}  // namespace biotope::floors
