#include <gmock/gmock.h>

#include <filesystem>

#include "fixtures/scratch.hpp"
#include "program.hpp"
#include "system/files.hpp"

namespace biotope::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* small_garden = R"(world = "garden"
ground.size = 6
founders = [{genome = "clover", count = 6, headstart = 10}, {genome = "beetle", headstart = 10}]
)";

TEST(Garden, WorksWithTheCommandsThatRunAndRead) {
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
}

std::string succeed(const Scratch& scratch, const Words& words) {
  const Outcome outcome = Program(words, {scratch / ""}).finish();
  EXPECT_EQ(outcome.status, 0) << words.front() << ": " << outcome.err;
  return outcome.out;
}

TEST(Patches, WorksWithEveryCommandThatNeedsNoGenomeFile) {
  const Scratch scratch;
  const auto biotope = [&](const Words& words) { return succeed(scratch, words); };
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

TEST(Herd, WorksWithEveryCommandThatNeedsNoGenomeFile) {
  const Scratch scratch;
  scratch.write("mine.toml", succeed(scratch, {"show", "herd/script"}));
  scratch.write("mine.lua", succeed(scratch, {"show", "circle"}));
  succeed(scratch, {"run", "mine.toml", "--steps", "20", "--out", "run", "--no-picture"});
  succeed(scratch, {"resume", "run", "--steps", "40", "--no-picture"});
  for (const char* file : {"run", "mine.lua"}) succeed(scratch, {"check", file});
  succeed(scratch, {"render", "run", "-o", "map.png", "--size", "160", "--overlay", "votes"});
  EXPECT_THAT(succeed(scratch, {"export", "run", "beasts"}),
              StartsWith("id,species,x,y,heading,speed,size\n1,sheep,"));
  EXPECT_THAT(succeed(scratch, {"export", "run", "tracks"}), HasSubstr("\n40,36,collie,"));
  EXPECT_THAT(read_file(scratch / "run/report.html"), HasSubstr("Alignment"));
}

TEST(Herd, AScriptThatFailsLeavesARunThatGoesOnOnceItIsMended) {
  const Scratch scratch;
  scratch.write("mine.lua", "function advise(me)\n  me.toward(0 / (30 - me.step))\nend");
  const Outcome failure =
      Program({"run", "herd/script", "--set", "behaviours.1.script=mine.lua", "--out", "run"},
              {scratch / ""})
          .finish();
  EXPECT_EQ(failure.status, 2);
  EXPECT_THAT(failure.err, HasSubstr("mine.lua:2: the angle must be a finite number"));
  EXPECT_THAT(failure.err, HasSubstr("as it was at step 29"));
  EXPECT_THAT(failure.err, HasSubstr("--set behaviours.NUMBER.script=FILE"));
  scratch.write("mine.lua", "function advise(me) end");
  succeed(scratch, {"resume", "run", "--set", "behaviours.1.script=mine.lua", "--steps", "40",
                    "--no-picture", "--out", "mended"});
  succeed(scratch, {"resume", "mended", "--steps", "50", "--no-picture"});
}

TEST(Herd, TheExamplePluginIsFoundThroughTheEnvironment) {
  const Scratch scratch;
  const std::string scenario = BIOTOPE_EXAMPLES "/behaviour/shy.toml";
  const Words run = {"run", scenario, "--steps", "40", "--json", "--no-picture", "--no-report"};
  EXPECT_THAT(Program(run, {scratch / ""}).finish().err, HasSubstr("BIOTOPE_PLUGINS"));
  const Surroundings plugged{scratch / "", {}, {"BIOTOPE_PLUGINS=" BIOTOPE_SHY_PLUGIN}};
  const Outcome outcome = Program(run, plugged).finish();
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  // Nothing else in the open would bring them to top speed.
  EXPECT_THAT(Program({"export", outcome.json("/out"), "beasts"}, plugged).finish().out,
              HasSubstr(",0.5000,0.6000"));
}

TEST(Floor, WorksWithEveryCommandThatNeedsNoGenomeFile) {
  const Scratch scratch;
  scratch.write("mine.toml", succeed(scratch, {"show", "floor/ell"}));
  succeed(scratch, {"run", "mine.toml", "--steps", "3", "--out", "run", "--no-picture"});
  succeed(scratch, {"resume", "run", "--steps", "6", "--backend", "scalar", "--no-picture"});
  succeed(scratch, {"check", "run"});
  succeed(scratch, {"render", "run", "-o", "plans.png", "--size", "160", "--overlay", "twenty"});
  for (const auto& [what, start] : {std::pair{"svg", "<svg "},
                                    {"dxf", "0\nSECTION"},
                                    {"plan", "{\"cell\":1.5"},
                                    {"history", "generation,"},
                                    {"genomes", "# For cells"}})
    EXPECT_THAT(succeed(scratch, {"export", "run", what}), StartsWith(start));
  EXPECT_THAT(read_file(scratch / "run/report.html"), HasSubstr("believed"));
}

}  // namespace
}  // namespace biotope::test
