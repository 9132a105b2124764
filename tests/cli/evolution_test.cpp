#include <gmock/gmock.h>

#include "fixtures/scratch.hpp"
#include "program.hpp"

namespace biotope::test {
namespace {

using testing::HasSubstr;

class Evolution : public testing::Test {
 protected:
  Evolution() { scratch.write("sea.toml", small_sea); }
  Outcome biotope(const Words& words) const { return Program(words, {scratch / ""}).finish(); }

  Scratch scratch;
  Words briefly = {"--in", "sea.toml", "--steps", "30", "--count", "5", "--seeds", "3..8"};
};

TEST_F(Evolution, AnExportedGenomeCompetesAndIsExplained) {
  ASSERT_EQ(biotope({"run", "sea.toml", "--out", "sea", "--no-picture"}).status, 0);
  ASSERT_EQ(biotope({"export", "sea", "dominant", "--diet", "bubbles", "-o", "best.dna"}).status,
            0);
  scratch.write("doomed.dna", "suicide");

  const Outcome contest = biotope(Words{"compete", "best.dna", "doomed", "--json"} + briefly);
  EXPECT_EQ(contest.json("/wins_a"), "6");
  EXPECT_EQ(contest.json("/wins_b"), "0");
  EXPECT_EQ(contest.json("/draws"), "0");
  EXPECT_EQ(std::stod(contest.json("/share_a")), 1);
  EXPECT_EQ(std::stod(contest.json("/interval/1")), 1);
  EXPECT_EQ(contest.json("/bouts/0/seed"), "3");
  EXPECT_THAT(biotope(Words{"compete", "doomed.dna", "Grazer"} + briefly).out,
              HasSubstr("grazer is better"));
  EXPECT_EQ(biotope(Words{"compete", "doomed", "doomed", "--json"} + briefly).json("/share_a"),
            "null");

  const Outcome worth = biotope(Words{"explain", "doomed.dna", "--json"} + briefly);
  EXPECT_EQ(worth.json("/instructions/0/text"), "suicide");
  EXPECT_EQ(worth.json("/instructions/0/verdict"), "harms");
}

TEST_F(Evolution, BadTermsAreRefusedByName) {
  for (const char* seeds : {"1,,2", "1-5", "5..1", "1..", "a", "1..2..3"}) {
    const Outcome outcome = biotope({"compete", "grazer", "drifter", "--seeds", seeds});
    EXPECT_EQ(outcome.status, 2) << seeds;
    EXPECT_THAT(outcome.err, HasSubstr("--seeds")) << seeds;
  }
  EXPECT_THAT(biotope({"explain", "grazer", "--count", "200000"}).err, HasSubstr("cells.limit"));
}

}  // namespace
}  // namespace biotope::test
