#include <gmock/gmock.h>

#include <filesystem>

#include "fixtures/scratch.hpp"
#include "program.hpp"
#include "system/files.hpp"

namespace biotope::test {
namespace {

using testing::HasSubstr;

/// One cube that swells, so that its volume is known.
std::string swelling_plant(const std::string& length) {
  return R"(species = "post"
kingdom = "plant"
tissues = [{name = "bulb", kind = "root", size = 0.1}]
rules = [{tissue = "bulb", do = "lengthen", length = )" +
         length + R"(}, {tissue = "bulb", when = "depth > 5", do = "thicken", width = 1}])";
}

class GardenInstruments : public testing::Test {
 protected:
  GardenInstruments() {
    scratch.write("tall.genome", swelling_plant("0.3"));
    scratch.write("low.genome", swelling_plant("0.1"));
    scratch.write("bed.toml", R"(world = "garden"
ground.size = 4
founders = [{genome = "clover", count = 2}])");
    scratch.write("trials.toml", R"(world = "garden"
ground.size = 8
breed = {genome = "crawler", scramble = 1, seconds = 1, recheck = 1, population = 3, headstart = 6}
mutation.rate = 3)");
  }

  Outcome attempt(const Words& words) const { return Program(words, surroundings).finish(); }
  Outcome biotope(const Words& words) const {
    Outcome outcome = attempt(words);
    EXPECT_EQ(outcome.status, 0) << words.front() << ": " << outcome.err;
    return outcome;
  }
  double number(const Words& words, const std::string& key) const {
    return std::stod(biotope(words + Words{"--json"}).json(key));
  }

  const Scratch scratch;
  Surroundings surroundings{scratch / ""};
  const Words briefly = {"--steps", "5", "--seeds", "1..2", "--count", "2", "--threads", "1"};
  const Words in_the_bed = Words{"--in", "bed.toml"} + briefly;
};

TEST_F(GardenInstruments, PlantsAreJudgedByVolumeAndNotByNumber) {
  EXPECT_NEAR(number(Words{"compete", "tall.genome", "low.genome"} + in_the_bed, "/share_a"), 0.75,
              0.01);
  const Outcome tie = biotope(Words{"compete", "tall.genome", "tall.genome"} + in_the_bed);
  EXPECT_THAT(tie.out, HasSubstr("share of the living volume is 0.500"));
  const Outcome mixed = attempt(Words{"compete", "clover", "beetle"} + in_the_bed);
  EXPECT_EQ(mixed.status, 2);
  EXPECT_THAT(mixed.err, HasSubstr("two plants or two animals"));
}

TEST_F(GardenInstruments, TheSidesTakeThePlaceOfASavedGardensOwnPlants) {
  // Its one plant covers all the ground.
  scratch.write("slab.genome", R"(species = "slab"
kingdom = "plant"
tissues = [{name = "bulb", kind = "root", size = 0.3}]
rules = [{tissue = "bulb", do = "thicken", width = 1.95, thickness = 1.95}])");
  scratch.write("full.toml", R"(world = "garden"
ground.size = 2
founders = [{genome = "slab.genome", at = [0, 0], headstart = 30}])");
  biotope({"run", "full.toml", "--steps", "1", "--out", "full", "--no-picture", "--no-report"});
  const Words contest = Words{"compete", "tall.genome", "low.genome", "--in", "full"} + briefly;
  EXPECT_EQ(number(contest, "/wins_a"), 2);
  EXPECT_THAT(attempt(contest + Words{"--keep-founders"}).err, HasSubstr("room for only 0"));
}

TEST_F(GardenInstruments, TheSidesTakeThePlaceOfFoundersThatComeLater) {
  const auto share_with = [&](const std::string& events, const Words& options) {
    scratch.write("late.toml", "world = 'garden'\nground.size = 4\n" + events);
    return number(Words{"compete", "clover", "low.genome", "--in", "late.toml", "--steps", "120",
                        "--seeds", "1..2", "--count", "2"} +
                      options,
                  "/share_a");
  };
  const std::string shrubs =
      "events = [{step = 1, founders = {genome = 'shrub', count = 6, headstart = 30}}]";
  EXPECT_EQ(share_with(shrubs, {}), share_with("", {}));
  EXPECT_NE(share_with(shrubs, {"--keep-founders"}), share_with("", {}));
}

TEST_F(GardenInstruments, ExplainTellsARuleThatActsFromOneThatNeverDoes) {
  const Outcome worth = biotope(Words{"explain", "tall.genome", "--json"} + in_the_bed);
  EXPECT_THAT(worth.json("/instructions/0/text"), HasSubstr("lengthen"));
  EXPECT_NEAR(std::stod(worth.json("/instructions/0/share_a")), 0.75, 0.01);
  EXPECT_THAT(worth.json("/instructions/1/verdict"), HasSubstr("no effect"));
  scratch.write("noted.genome", biotope(Words{"explain", "tall.genome"} + in_the_bed).out);
  biotope({"check", "noted.genome"});
}

TEST_F(GardenInstruments, CheckSaysWhatAPlantLacks) {
  scratch.write("odd.genome", R"(species = "odd"
kingdom = "plant"
tissues = [{name = "bulb", kind = "root"}, {name = "blade", kind = "leaf"}])");
  EXPECT_THAT(biotope({"check", "odd.genome"}).out,
              HasSubstr("neurons: 0; no rule grows 'blade'; it has no leaf, and will starve"));
  scratch.write("clover.genome", biotope({"show", "clover"}).out);
  EXPECT_THAT(biotope({"check", "clover.genome"}).out, testing::Not(HasSubstr("; no")));
}

TEST_F(GardenInstruments, APlantsPortraitShowsOnlyWhatItCanPayFor) {
  scratch.write("pole.genome", swelling_plant("3"));
  const auto portrait_with = [&](const std::string& laws) {
    scratch.write("laws.toml", "world = 'garden'\nplants.life_span = 40\n" + laws);
    return biotope({"portrait", "pole.genome", "--in", "laws.toml"}).out;
  };
  EXPECT_THAT(portrait_with("costs = {growth = 0, upkeep = 0}"), HasSubstr("1 part, 1.5 m tall"));
  EXPECT_THAT(portrait_with("costs.growth = 10000"), HasSubstr("1 part, 0.1 m tall"));
}

TEST_F(GardenInstruments, InABreedingScenarioEachHasATrial) {
  const Words terms = {"--in", "trials.toml", "--seeds", "1..2", "--threads", "1"};
  EXPECT_GT(number(Words{"compete", "beetle", "grub"} + terms, "/share_a"), 0.9);
  EXPECT_EQ(number(Words{"compete", "beetle", "beetle"} + terms, "/share_a"), 0.5);
}

TEST_F(GardenInstruments, ABreedingRunStandsForItsChampion) {
  biotope({"run", "trials.toml", "--steps", "730", "--out", "bred", "--no-picture", "--no-report"});
  const auto exported = [&](const char* what) {
    const std::string text = biotope({"export", "bred", what}).out;
    return text.substr(text.find('\n'));
  };
  EXPECT_THAT(attempt({"forms", "bred", "-o", "forms.JPG"}).err, HasSubstr("End its name in .png"));
  EXPECT_EQ(exported("dominant"), exported("champion"));
  EXPECT_EQ(exported("genome"), exported("champion"));
  EXPECT_THAT(biotope({"explain", "bred", "--seeds", "1..2"}).out,
              testing::ContainsRegex("in (neurons|tissues|rules) [0-9]+: "));

  const auto row_of = [&](const Words& options) {
    biotope(Words{"forms", "bred", "-o", "row.png", "--size", "400"} + options);
    return read_file(scratch / "row.png");
  };
  EXPECT_NE(row_of({}), row_of({"--genome", "1"}));
  biotope({"report", "bred"});
  EXPECT_THAT(read_file(scratch / "bred/report.html"), HasSubstr("Ancestors of the champion"));
}

TEST_F(GardenInstruments, AFilmShowsOneGenomeInRealTime) {
  namespace fs = std::filesystem;
  fs::create_directory(scratch / "bin");
  fs::permissions(scratch.write("bin/ffmpeg", "#!/bin/sh\nexec /bin/cat > frames\n"),
                  fs::perms::owner_all);
  surroundings.environment = {"PATH=" + scratch / "bin"};
  const Words small = {"-o", "it.mp4", "--in", "trials.toml", "--size", "64x48", "--steps", "20"};
  constexpr std::size_t bytes = std::size_t{3} * 64 * 48;
  biotope(Words{"film", "beetle"} + small);
  const std::string frames = read_file(scratch / "frames");
  ASSERT_EQ(frames.size(), 11 * bytes);
  EXPECT_NE(frames.substr(0, bytes), frames.substr(10 * bytes));
  biotope(Words{"film", "grub", "--speed", "2"} + small);
  EXPECT_EQ(read_file(scratch / "frames").size(), 6 * bytes);
  EXPECT_THAT(attempt({"film", "grazer", "-o", "it.mp4"}).err, HasSubstr("--video"));
}

}  // namespace
}  // namespace biotope::test
