#include "core/scenario/named_entries.hpp"

#include <gmock/gmock.h>

#include "fixtures/scratch.hpp"

namespace biotope {
namespace {

using testing::ElementsAre;

std::vector<double> tally(const std::string& text, const Words& names) {
  return tally_of(Settings().set("list", text), "list", names, "thing", 100);
}

TEST(Names, AreFoundInAnyLetterCaseAndWithAccentsStoredEitherWay) {
  const Words names = {"Etang", "Étang", "Straße", "Οδός", "Tide pool"};
  const auto place = [&](std::string_view name) { return place_named(name, names, "patch", {}); };
  EXPECT_EQ(place("etang"), 0U);
  EXPECT_EQ(place("étang"), 1U);
  EXPECT_EQ(place("e\u0301TANG"), 1U);
  EXPECT_EQ(place("STRASSE"), 2U);
  EXPECT_EQ(place("ΟΔΌΣ"), 3U);
  EXPECT_EQ(place("\u00A0tide\u00A0pool"), 4U);
  EXPECT_THAT(test::refusal([&] { place("ètang"); }), testing::HasSubstr("there is no patch"));
}

TEST(Names, ThatAStoredScenarioTellsApartByAnAccentedCapitalStayApart) {
  EXPECT_EQ(new_name(Settings().set("name", std::string("étang")), {"Étang"}), "étang");
  EXPECT_EQ(place_named("étang", {"Étang", "étang"}, "patch", {}), 1U);
}

TEST(Names, AreCountedInAListAsPeopleWriteIt) {
  const Words names = {"light", "CO₂", "tide pool"};
  EXPECT_THAT(tally("Light = 9, co2: 4;\n2 tide pool, light,", names), ElementsAre(10, 4, 2));
  EXPECT_THAT(tally("2\u00A0light,\u00A0tide pool\t0.5", names), ElementsAre(2, 0, 0.5));
  EXPECT_THAT(test::refusal([&] { tally("light 0,5", names); }),
              testing::HasSubstr("no thing '5'"));
}

TEST(Names, MayHoldTheSignsOfAList) {
  const Words names = {"a, b", "=1+1", "x:y;z", "2 legs"};
  EXPECT_THAT(tally("2 a, b, 3 =1+1, x:y;z, 4 2 legs", names), ElementsAre(2, 3, 1, 4));
  EXPECT_THAT(tally("a, b 2, =1+1 3, x:y;z 5, 2 legs 4", names), ElementsAre(2, 3, 5, 4));
}

}  // namespace
}  // namespace biotope
