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
  EXPECT_EQ(nlohmann::json::parse(floor.exported("plan"))["choice"], 1);

  floor.edit("set = [{plan.pinned = ''}]");
  EXPECT_THAT(places_of(floor.finish(), "Store"), Not(testing::Each(before[1])));
  const std::uint64_t hash = floor.world().hash();
  EXPECT_THAT(refusal_of([&] { floor.edit("set = [{plan.pinned = 'Kichen'}]"); }),
              HasSubstr("Did you mean 'Kitchen'?"));
  EXPECT_EQ(floor.world().hash(), hash);
}

TEST(Brief, ANewSearchHasNothingToPinOrToChoose) {
  TestFloor floor(site + "plan.pinned = 'Lounge'\n" + rooms);
  EXPECT_THAT(floor.world().events(), testing::Contains(HasSubstr("plan.pinned was cleared")));
  floor.run(2);
  EXPECT_EQ(floor.exported("plan"), [] {
    TestFloor plain(site + rooms);
    plain.run(2);
    return plain.exported("plan");
  }());
  EXPECT_THAT(refusal_of([&] { floor.edit("set = [{plan.choice = 12}]"); }),
              HasSubstr("there is no plan 12"));
}

TEST(Brief, ASlitGivesNoDaylight) {
  const auto refusal_with_a_court_to = [](const std::string& x) {
    return refusal_for(
        site +
        "rooms = [{name = 'Study', area = 14, daylight = true}]\n"
        "party_walls = [{from = [0, 0], to = [10, 0]}, {from = [10, 0], to = [10, 7]},"
        "{from = [10, 7], to = [0, 7]}, {from = [0, 7], to = [0, 0]}]\n"
        "courtyards = [{from = [5, 1], to = [" +
        x + ", 6]}]");
  };
  EXPECT_THAT(refusal_with_a_court_to("5.4"), HasSubstr("only 0.0 m can have any"));
  EXPECT_EQ(refusal_with_a_court_to("7"), "");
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
      {"rooms = [{name = 'A', area = 9, adjoins = 'Kitchen'}]",
       "no neighbour for A by the name 'Kitchen'"},
      {"rooms = [{name = 'A', count = 2, area = 9}, {name = 'B', area = 9, adjoins = 'A 2'}]",
       "no neighbour for B by the name 'A 2'"},
      {"rooms = [{name = 'A', count = 2, area = 9}, {name = 'A 1', area = 9}]",
       "two rooms would be labelled 'A 1'"},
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
      {rooms + "exits = [{at = [70, 40]}]", "over 3 m from any outer wall"},
      {"rooms = [{name = 'A', area = 14,5}]", "a point, and not a comma"},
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
  EXPECT_THAT(floor.world().ending().value_or(""),
              HasSubstr("no plan meets the brief. The nearest fails on Hall ("));
  TestFloor barred(site +
                   "brief.trials = 600\nexits = [{at = [10, 3]}]\n"
                   "cores = [{name = 'Duct', from = [8, 0], to = [8.5, 7], door = false}]\n"
                   "rooms = [{name = 'Hall', area = 30}]");
  EXPECT_THAT(barred.finish().world().ending().value_or(""),
              HasSubstr("1 outer door (cannot be reached)"));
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
