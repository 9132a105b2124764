#include "core/chronicle/chronicler.hpp"

#include <gmock/gmock.h>

namespace biotope {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Chronicling : public testing::Test {
 protected:
  /// A species of the family "grazer", of which so many hunt.
  static SpeciesSummary species(const std::string& name, std::int64_t living,
                                std::int64_t hunters = 0) {
    return {.id = 1,
            .name = name,
            .colour = {},
            .living = living,
            .diet = "",
            .member = {{"cell", 5}, 50},
            .family = "grazer",
            .traits = {{"predator", hunters, false, {{"cell", 7}, 70, {3, 4}}}},
            .usual_death = "of hunger"};
  }

  /// The kinds of the entries that the next census brings.
  std::vector<std::string> count(std::vector<SpeciesSummary> living,
                                 std::vector<RecordHolder> records = {}) {
    Census census{step, 0, std::move(living), std::move(records)};
    for (const SpeciesSummary& one : census.species) census.living += one.living;
    step += steps_between_censuses;
    news = chronicler.take(chronicler.abridged(census), terms);
    std::vector<std::string> kinds;
    kinds.reserve(news.size());
    for (const ChronicleEntry& entry : news) kinds.push_back(entry.kind);
    return kinds;
  }

  ChronicleTerms terms = {"cell",
                          {{"predator", "The first predators", "live on prey", "Hunting"}},
                          {{"largest-body", "A new largest body", "cell", 10}}};
  Chronicler chronicler;
  std::uint64_t step = 0;
  std::vector<ChronicleEntry> news;
};

TEST_F(Chronicling, AFirstIsToldOnceAndOnlyWhenItIsNoFreak) {
  count({species("grazer", 1000)});
  EXPECT_THAT(count({species("grazer", 1000, 9)}), IsEmpty());
  EXPECT_THAT(count({species("grazer", 1000, 10)}), ElementsAre("predator"));
  EXPECT_EQ(news[0].step, 1000);
  EXPECT_EQ(news[0].text, "The first predators: 10 cells of grazer live on prey.");
  EXPECT_EQ(news[0].specimen, (Specimen{{"cell", 7}, 70, {3, 4}}));
  EXPECT_TRUE(chronicler.noted_genomes().contains(70));
  EXPECT_THAT(count({species("grazer", 1000, 900)}), IsEmpty());
}

TEST_F(Chronicling, ALargeWorldNeedsMoreWitnesses) {
  count({species("grazer", 15'000)});
  EXPECT_THAT(count({species("grazer", 15'000, 29)}), IsEmpty());
  EXPECT_THAT(count({species("grazer", 15'000, 30)}), ElementsAre("predator"));
}

TEST_F(Chronicling, WhatAFamilyWasReleasedWithIsNoInvention) {
  SpeciesSummary born_hunter = species("grazer", 100, 1);
  born_hunter.traits[0].is_in_founders = true;
  count({species("grazer", 100)});
  count({born_hunter});
  EXPECT_THAT(count({species("grazer", 100, 90), species("grazer~1", 40, 40)}), IsEmpty());

  SpeciesSummary stranger = species("alga", 40, 20);
  stranger.family = "alga";
  EXPECT_THAT(count({species("grazer", 100, 90), species("grazer~1", 40, 40), stranger}),
              ElementsAre("predator"));
  EXPECT_EQ(news[0].species, "alga");
}

TEST_F(Chronicling, WhatTheFirstCensusFindsIsNoInvention) {
  EXPECT_THAT(count({species("grazer", 100, 50)}), IsEmpty());
  EXPECT_THAT(count({species("grazer", 100, 60)}), IsEmpty());
}

TEST_F(Chronicling, AWorldThatIsJoinedLateHasTimeToShowItsOldHabits) {
  step = 8000;
  count({species("grazer", 100)});
  Chronicler other = chronicler;
  EXPECT_THAT(count({species("grazer", 100, 60)}), IsEmpty());
  EXPECT_THAT(chronicler.families_born_with("predator"), ElementsAre("grazer"));

  chronicler = other;
  step = 8500;
  EXPECT_THAT(count({species("grazer", 100, 12)}), ElementsAre("predator"));
}

TEST_F(Chronicling, ASpeciesThatIsReleasedIntoEmptyWaterHasTakenNothingOver) {
  count({});
  for (int census = 0; census < 2; ++census)
    EXPECT_THAT(count({species("grazer", 100)}), IsEmpty());
}

TEST_F(Chronicling, AHabitIsLostOnlyAfterAWhileAndMayComeBack) {
  count({species("grazer", 100, 50)});
  for (int lull = 0; lull < 9; ++lull) EXPECT_THAT(count({species("grazer", 100)}), IsEmpty());
  EXPECT_THAT(count({species("grazer", 100, 50)}), IsEmpty());
  for (int lull = 0; lull < 9; ++lull) count({species("grazer", 100)});
  EXPECT_THAT(count({species("grazer", 100)}), ElementsAre("loss"));
  EXPECT_EQ(news[0].text, "grazer has lost a habit: none of its 100 cells still live on prey.");
  EXPECT_THAT(count({species("grazer", 100, 40)}), ElementsAre("comeback"));
}

TEST_F(Chronicling, ASweepIsByOneThatWasRare) {
  count({species("grazer", 900)});
  EXPECT_THAT(count({species("grazer", 900), species("grazer~1", 30)}), IsEmpty());
  EXPECT_THAT(count({species("grazer", 500), species("grazer~1", 500)}), IsEmpty());
  EXPECT_THAT(count({species("grazer~1", 501), species("grazer", 500)}), ElementsAre("sweep"));
  EXPECT_THAT(count({species("grazer", 900), species("grazer~1", 200)}), IsEmpty());
}

TEST_F(Chronicling, OnlyAMajorOrAReleasedSpeciesIsMourned) {
  SpeciesSummary released = species("worm", 3);
  released.family = "worm";
  count({species("grazer", 900), species("grazer~1", 300), species("grazer~2", 30), released});
  EXPECT_THAT(count({species("grazer", 900), species("grazer~1", 300), released}), IsEmpty());
  EXPECT_EQ(chronicler.species().at("grazer~2").extinct_step, 500);
  EXPECT_THAT(count({species("grazer", 900)}), ElementsAre("extinction", "extinction"));
  EXPECT_EQ(news[0].text, "grazer~1 has died out, mostly of hunger. It once had 300 cells.");
  EXPECT_EQ(news[0].seen_step, 500);
  EXPECT_EQ(news[1].species, "worm");
}

TEST_F(Chronicling, ACollapseIsSteepAndASlowDeclineIsNone) {
  for (std::int64_t living = 9000; living > 900; living = living * 96 / 100)
    EXPECT_THAT(count({species("grazer", living)}), IsEmpty());
  EXPECT_THAT(count({species("grazer", 250)}), ElementsAre("collapse"));
  EXPECT_THAT(count({species("grazer", 240)}), IsEmpty());
  EXPECT_THAT(count({}), ElementsAre("extinction", "collapse"));
}

TEST_F(Chronicling, ARecordMustBeBeatenByHalfAndNotByAFounder) {
  const auto largest = [&](std::int64_t cells, bool is_a_founder = false) {
    return count({species("grazer", 900)}, {{"largest-body", cells, is_a_founder, "grazer"}});
  };
  largest(2);
  EXPECT_THAT(largest(9), IsEmpty());
  EXPECT_THAT(largest(10), ElementsAre("largest-body"));
  EXPECT_THAT(largest(14), IsEmpty());
  EXPECT_THAT(largest(15), ElementsAre("largest-body"));
  EXPECT_THAT(largest(60, true), IsEmpty());
  EXPECT_THAT(largest(70), IsEmpty());
}

TEST_F(Chronicling, WhatHappensAgainAndAgainIsToldEverMoreSeldom) {
  std::size_t entries = 0;
  for (int cycle = 0; cycle < 500; ++cycle) {
    entries += count({species("grazer", 1000)}).size();
    entries += count({species("grazer", 100)}).size();
  }
  EXPECT_GE(entries, 3);
  EXPECT_LE(entries, 8);
}

TEST(SpeciesNames, DifferAndAreOfLettersAlone) {
  std::set<std::string> names;
  for (std::uint64_t number = 0; number < 12'000; ++number)
    names.insert(pronounceable_name(number));
  EXPECT_EQ(names.size(), 12'000);
  EXPECT_THAT(pronounceable_name(UINT64_MAX), testing::MatchesRegex("[A-Z][a-z]+"));
}

}  // namespace
}  // namespace biotope
