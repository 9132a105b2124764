#include <gmock/gmock.h>

#include <filesystem>

#include "core/text.hpp"
#include "fixtures/scratch.hpp"
#include "program.hpp"

namespace biotope::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* small_garden = R"(world = "garden"
ground.size = 6
founders = [{genome = "clover", count = 6, headstart = 10}, {genome = "beetle", headstart = 10}]
)";

TEST(Garden, WorksWithEveryCommandButThoseThatNeedAnArena) {
  const Scratch scratch;
  scratch.write("plot.toml", small_garden);
  const auto attempt = [&](const Words& words) { return Program(words, {scratch / ""}).finish(); };
  const auto biotope = [&](const Words& words) {
    Outcome outcome = attempt(words);
    EXPECT_EQ(outcome.status, 0) << words.front() << ": " << outcome.err;
    return outcome;
  };
  const Words quick = {"--json", "--no-picture", "--no-report"};
  const auto hash_after = [&](const Words& words) { return biotope(words + quick).json("/hash"); };

  const std::string whole = hash_after({"run", "plot.toml", "--steps", "120", "--out", "whole"});
  EXPECT_NE(hash_after({"run", "plot.toml", "--steps", "60", "--out", "halves"}), whole);
  EXPECT_EQ(hash_after({"resume", "halves", "--steps", "120"}), whole);
  EXPECT_EQ(biotope({"inspect", "halves", "--json"}).json("/hash"), whole);

  EXPECT_THAT(biotope({"export", "halves", "organisms"}).out,
              StartsWith("id,name,parts,volume,lit_area,x,y,z,travelled"));
  biotope({"export", "halves", "genomes", "-o", "genomes"});
  EXPECT_FALSE(std::filesystem::is_empty(scratch / "genomes"));
  EXPECT_THAT(biotope({"export", "halves", "phylogeny"}).out, HasSubstr("ancestor_list"));
  biotope({"export", "halves", "dominant", "-o", "best.genome"});
  for (const char* file : {"plot.toml", "halves", "best.genome"}) biotope({"check", file});

  const auto picture = [&](const Words& options) {
    biotope(Words{"render", "halves", "-o", "seen.png", "--size", "160"} + options);
    return read_file(scratch / "seen.png");
  };
  const std::string plain = picture({});
  EXPECT_NE(picture({"--camera", "90,60,8"}), plain);
  EXPECT_NE(picture({"--overlay", "light"}), plain);
  biotope({"report", "halves"});
  EXPECT_THAT(read_file(scratch / "halves/report.html"), HasSubstr("clover"));

  for (const Words& words : {Words{"compete", "best.genome", "shrub"}, Words{"explain", "shrub"},
                             Words{"compete", "clover", "shrub", "--in", "plot.toml"}}) {
    const Outcome contest = attempt(words);
    EXPECT_EQ(contest.status, 2);
    EXPECT_THAT(contest.err, HasSubstr("holds no contests"));
  }
}

TEST(Patches, WorksWithEveryCommandThatNeedsNoGenomeFile) {
  const Scratch scratch;
  const auto biotope = [&](const Words& words) {
    const Outcome outcome = Program(words, {scratch / ""}).finish();
    EXPECT_EQ(outcome.status, 0) << words.front() << ": " << outcome.err;
    return outcome.out;
  };
  scratch.write("mine.toml", biotope({"show", "patches/split"}));
  biotope({"run", "mine.toml", "--steps", "100", "--out", "run", "--no-picture", "--no-report"});
  biotope({"resume", "run", "--steps", "600", "--no-picture"});
  biotope({"check", "run"});
  biotope({"render", "run", "-o", "map.png", "--size", "160"});
  for (const char* what : {"species", "trials", "history", "founders", "phylogeny"})
    EXPECT_THAT(biotope({"export", "run", what}), HasSubstr("Gemina")) << what;
  EXPECT_THAT(biotope({"export", "run", "newick"}), StartsWith("(g2:"));
  EXPECT_THAT(read_file(scratch / "run/report.html"), HasSubstr("Gemina"));
}

}  // namespace
}  // namespace biotope::test
