#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>

#include "core/scenario/builtin_files.hpp"
#include "core/text/strings.hpp"
#include "fixtures/scratch.hpp"
#include "program.hpp"
#include "system/files.hpp"

namespace biotope::test {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Commands : public testing::Test {
 protected:
  Commands() { scratch.write("sea.toml", small_sea); }

  Outcome biotope(const Words& words) const { return Program(words, {scratch / ""}).finish(); }
  Outcome run(const Words& words) const {
    return biotope(Words{"run", "--steps", "120", "--json", "--no-picture"} + words);
  }
  /// The width and height in a PNG's header.
  std::pair<int, int> size_of(const std::string& name) const {
    const std::string png = read_file(scratch / name);
    const auto at = [&](int i) { return (png.at(i) & 0xFF) << 8 | (png.at(i + 1) & 0xFF); };
    EXPECT_THAT(png, StartsWith("\x89PNG"));
    return {at(18), at(22)};
  }

  Scratch scratch;
};

TEST_F(Commands, ViewNamesAFaultBeforeAnyWindowOpens) {
  const auto view = [&](const Words& words) {
    return Program(Words{"view"} + words,
                   {scratch / "", {}, {"DISPLAY=", "WAYLAND_DISPLAY=", "QT_QPA_PLATFORM="}})
        .finish();
  };
  const Outcome misspelt = view({"sea.toml", "--set", "sea.widht=64"});
  EXPECT_EQ(misspelt.status, 2);
  EXPECT_THAT(misspelt.err, HasSubstr("Did you mean 'sea.width'?"));
}

TEST_F(Commands, ARunItsSnapshotAndItsExportsAgree) {
  const Outcome ran =
      run({"sea.toml", "--seed", "7", "--threads", "3", "--backend", "Scalar", "-q"});
  EXPECT_EQ(ran.err, "");
  EXPECT_THAT(ran.out, StartsWith(R"({"world": "ocean", "scenario": "sea.toml", "seed": 7, )"
                                  R"("step": 120, "hash": ")"));
  EXPECT_THAT(ran.out, HasSubstr(R"("backend": "scalar", "threads": 3, "seconds": )"));
  EXPECT_EQ(ran.json("/out"), "runs/sea-7");

  const Outcome inspected = biotope({"inspect", "runs/sea-7", "--json"});
  EXPECT_EQ(inspected.json("/hash"), ran.json("/hash"));
  EXPECT_EQ(inspected.json("/stats"), ran.json("/stats"));

  const std::string stats = biotope({"export", "runs/sea-7", "stats"}).out;
  const std::vector<std::string_view> lines = split(trimmed(stats), '\n');
  const std::vector<std::string_view> names = split(lines.front(), ',');
  const std::vector<std::string_view> last = split(lines.back(), ',');
  ASSERT_EQ(lines.size(), 4U);
  EXPECT_EQ(names.front(), "step");
  for (std::size_t i = 1; i < names.size(); ++i) {
    EXPECT_EQ(std::stod(std::string(last.at(i))),
              std::stod(ran.json("/stats/" + std::string(names[i]))));
  }
  EXPECT_EQ(biotope({"export", "runs/sea-7", "CELLS", "-o", "cells.csv"}).out, "");
  const std::string cells = read_file(scratch / "cells.csv");
  EXPECT_EQ(std::ranges::count(cells, '\n'), 1 + std::stoi(ran.json("/stats/cells")));
}

TEST_F(Commands, EveryBuiltInIsListedAndShowsAsASoundFile) {
  const std::string listed = biotope({"list"}).out;
  ASSERT_FALSE(builtins().empty());
  for (const Builtin& builtin : builtins()) {
    EXPECT_THAT(listed, testing::ContainsRegex("\n  " + builtin.name() + " +[A-Za-z]"));
    const std::string file = "shown" + std::string(builtin.extension());
    scratch.write(file, biotope({"show", builtin.name()}).out);
    const Outcome checked = biotope({"check", file});
    EXPECT_EQ(checked.status, 0) << builtin.name() << checked.err;
  }
  EXPECT_EQ(biotope({"show", "Ocean"}).out, biotope({"show", "ocean/origins"}).out);
  EXPECT_EQ(biotope({"list", "--json"}).json("/genomes/0/world"), "garden");
}

TEST_F(Commands, TheFoldersScenarioGivesTheSameWorld) {
  scratch.write("my genomes/mine.dna", "\xEF\xBB\xBFspecies mine\r\nEGG absolute 0.75");
  const Outcome first =
      run({"sea.toml", "--set", "founders.2.genome=my genomes/mine.dna", "--out", "a"});
  fs::remove_all(scratch / "my genomes");
  EXPECT_EQ(run({"a/scenario.toml"}).json("/hash"), first.json("/hash"));
  EXPECT_NE(run({"sea.toml"}).json("/hash"), first.json("/hash"));
}

TEST_F(Commands, BadInputIsNamedWithStatusTwoAndMakesNoFolder) {
  scratch.write("bad.toml", "base = 'ocean/tank'\n[sea]\nwidht = 3");
  scratch.write("bad.dna", "nothing\negg absolut 0.25");
  scratch.write("bad.png", "\x89PNG\r\n\x1A\n\0\0"s);
  run({"sea.toml", "--out", "done"});
  const std::vector<std::pair<Words, std::string>> cases = {
      {{}, "a command is needed"},
      {{"rnu"}, "Did you mean 'run'?"},
      {{"run", "ocean", "--step", "1"}, "Did you mean '--steps'?"},
      {{"run", "ocean/vent"}, "Did you mean 'ocean/vents'?"},
      {{"run", "ocean", "--steps", "-1"}, "'--steps' is \"-1\""},
      {{"run", "ocean", "--seed", "18446744073709551616"}, "'--seed' is"},
      {{"run", "ocean", "--minutes", "nan"}, "'--minutes' is"},
      {{"run", "ocean", "--threads", "0"}, "from 1 to"},
      {{"run", "sea.toml", "--target", "abacus"}, "abacus"},
      {{"run", "sea.toml", "--out", "done"}, "holds a run already"},
      {{"run", "bad.toml"}, "bad.toml:3: unknown key 'sea.widht'. Did you mean 'sea.width'?"},
      {{"run", "done"}, "'biotope resume'"},
      {{"resume", "done", "--seed", "two"}, "--seed"},
      {{"resume", "done", "--set", "sea.width=64"}, "at step 0"},
      {{"resume", "sea.toml"}, "not a Biotope snapshot"},
      {{"resume", "absent"}, "No such file"},
      {{"check", "bad.dna"}, "bad.dna:2: "},
      {{"check", "bad.png"}, "bad.png"},
      {{"show", "grazr"}, "Did you mean 'grazer'?"},
      {{"export", "done", "cell"}, "Did you mean 'cells'?"},
      {{"export", "done", "stats", "-o", "done/run.sqlite"}, "never overwritten"},
      {{"render", "done", "-o", "a.png", "--region", "1,2,3"}, "LEFT,BOTTOM,RIGHT,TOP"},
      {{"render", "done", "-o", "a.png", "--region", "9,0,1,9"}, "to the right of the first"},
      {{"render", "done", "-o", "a.png", "--camera", "1,2"}, "AZIMUTH,ELEVATION,DISTANCE"},
      {{"render", "done", "-o", "a.png", "--camera", "0,91,5"}, "'elevation' is"},
      {{"render", "done", "-o", "a.png", "--camera", "0,30,5"}, "the ocean is flat"},
      {{"render", "done", "-o", "a.png", "--overlay", "light"}, "the ocean has no overlays"},
      {{"render", "done", "-o", "a.png", "--size", "0x5"}, "'width' is"}};
  for (const auto& [words, message] : cases) {
    const Outcome outcome = biotope(words);
    EXPECT_EQ(outcome.status, 2) << joined(words, " ");
    EXPECT_THAT(outcome.err, HasSubstr(message));
    EXPECT_EQ(outcome.out, "");
  }
  EXPECT_FALSE(fs::exists(scratch / "runs"));
}

TEST_F(Commands, PicturesNeedNoDisplay) {
  const Outcome ran = biotope({"run", "sea.toml", "--steps", "5", "--out", "a", "--profile"});
  EXPECT_THAT(ran.out, testing::EndsWith("a/report.html\n")) << ran.err;
  EXPECT_EQ(size_of("a/final.png").first, 1920);
  EXPECT_EQ(biotope({"render", "a", "-o", "b.png", "--size", "320X200"}).status, 0);
  EXPECT_EQ(size_of("b.png"), std::pair(320, 200));
  EXPECT_EQ(
      biotope({"render", "a", "-o", "c.png", "--size", "100", "--region", "-5,0,5,30"}).status, 0);
  EXPECT_EQ(size_of("c.png"), std::pair(100, 300));
}

TEST_F(Commands, WithoutOpenGlARunSkipsItsPictureAndRenderFails) {
  const Surroundings no_driver{scratch / "", {}, {"__EGL_VENDOR_LIBRARY_FILENAMES=absent.json"}};
  const Outcome ran =
      Program({"run", "sea.toml", "--steps", "5", "--out", "a"}, no_driver).finish();
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.err, HasSubstr("final.png is skipped"));
  EXPECT_EQ(Program({"render", "a", "-o", "b.png"}, no_driver).finish().status, 1);
  EXPECT_FALSE(fs::exists(scratch / "b.png"));
}

TEST_F(Commands, ProgressIsABarOnlyOnATerminalAndHonoursNoColor) {
  const auto progress = [&](const std::string& no_color) {
    Program program({"run", "sea.toml", "--forever", "--no-picture"},
                    {scratch / "", {}, {"TERM=xterm", "NO_COLOR=" + no_color}, true});
    program.await("/s, ");
    program.signal(SIGINT);
    return program.finish().err;
  };
  EXPECT_THAT(progress(""), HasSubstr("\r\x1B["));
  EXPECT_THAT(progress("1"), testing::AllOf(HasSubstr("\rstep "), Not(HasSubstr("\x1B"))));
  EXPECT_THAT(run({"sea.toml"}).err, Not(HasSubstr("\r")));
}

TEST_F(Commands, DevicesNamesTargetsThatARunAccepts) {
  const Surroundings no_opencl{scratch / "", {}, {"OCL_ICD_VENDORS=" + scratch / ""}};
  const Outcome devices = Program({"devices", "--json"}, no_opencl).finish();
  EXPECT_EQ(devices.json("/opencl"), "[]");
  const std::string target = devices.json("/vector_targets/0");
  const Outcome ran = run({"sea.toml", "--backend", "simd", "--target", target, "--profile"});
  EXPECT_EQ(ran.json("/target"), target);
  EXPECT_THAT(ran.json("/phases"), StartsWith("{\""));
}

TEST_F(Commands, BenchChecksAndTimesEveryBackEnd) {
  const Surroundings no_opencl{scratch / "", {}, {"OCL_ICD_VENDORS=" + scratch / ""}};
  const Outcome bench =
      Program({"bench", "--cells", "1000", "--seconds", "0", "--json"}, no_opencl).finish();
  EXPECT_EQ(bench.status, 0);
  EXPECT_EQ(bench.json("/backends/0/backend"), "scalar");
  EXPECT_EQ(bench.json("/backends/1/backend"), "simd (baseline)");
  EXPECT_GT(std::stod(bench.json("/backends/1/large_cell_steps_a_second")), 0);
  EXPECT_THAT(bench.out, Not(HasSubstr(R"("fault": ")")));
  EXPECT_EQ(biotope({"bench", "--cells", "10"}).status, 2);
}

TEST_F(Commands, RunSaysHowToUseAGenome) {
  scratch.write("biter.dna", "grow 1 jaw");
  EXPECT_THAT(biotope({"run", "biter.dna"}).err, HasSubstr("[[founders]]"));
}

TEST_F(Commands, TheSpeedCountsStatisticsAndSaving) {
  const Outcome ran = run({"sea.toml"});
  EXPECT_GT(std::stod(ran.json("/run_seconds")), std::stod(ran.json("/seconds")));
}

TEST_F(Commands, EachHasHelpWithAnExample) {
  for (const std::string command : {"run", "resume", "list", "show", "check", "inspect", "render",
                                    "export", "devices", "bench"}) {
    const Outcome help = biotope({command, "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, HasSubstr("Example:\n  biotope " + command));
  }
  EXPECT_THAT(biotope({"--version"}).out, testing::ContainsRegex("^biotope [0-9]+\\.[0-9]+"));
}

TEST_F(Commands, TheManualsReferenceIsUpToDate) {
  for (const std::string world : {"ocean", "garden", "patches"}) {
    const std::string page = biotope({"show", world, "--reference"}).out;
    EXPECT_THAT(page, HasSubstr("` (fixed) |"));
    EXPECT_TRUE(read_text_file(BIOTOPE_DOCS "/reference/" + world + "-parameters.md") == page)
        << "Run ./dev docs";
  }
}

}  // namespace
}  // namespace biotope::test
