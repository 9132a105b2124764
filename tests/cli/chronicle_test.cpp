#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>
#include <thread>

#include "fixtures/scratch.hpp"
#include "program.hpp"
#include "system/files.hpp"

namespace biotope::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Chronicles : public testing::Test {
 protected:
  Outcome biotope(const Words& words) const { return Program(words, {scratch / ""}).finish(); }
  static Words quietly() { return {"--json", "--no-picture", "--no-report", "--threads", "1"}; }
  static Words run(const std::string& folder) {
    return Words{"run", "ocean/origins", "--steps", "8000", "--out", folder} + quietly();
  }
  std::string chronicle(const std::string& folder) const {
    return biotope({"export", folder, "chronicle"}).out;
  }

  Scratch scratch;
};

TEST_F(Chronicles, TheControlsInventNothing) {
  biotope(run("usual"));
  EXPECT_THAT(chronicle("usual"), testing::StartsWith("step,kind,genome,text,"));
  EXPECT_THAT(chronicle("usual"), testing::AllOf(HasSubstr(",predator,"), HasSubstr(",swimming,")));

  biotope(run("peace") + Words{"--set", "predation.enabled=false"});
  EXPECT_THAT(chronicle("peace"), HasSubstr(",swimming,"));
  EXPECT_THAT(chronicle("peace"), Not(testing::ContainsRegex(",(predator|chase),")));

  // The second has founders that already swim, steer, hunt and form bodies.
  for (const std::string sea : {"origins", "wilds"}) {
    biotope(
        Words{"run", "ocean/" + sea, "--out", sea, "--set", "mutation.rate=0", "--steps", "6000"} +
        quietly());
    EXPECT_THAT(chronicle(sea), testing::StartsWith("step,"));
    EXPECT_THAT(chronicle(sea), Not(testing::ContainsRegex("The first|new habit|largest")));
  }
}

TEST_F(Chronicles, AreTheSameAfterKillsInABranchAndOnOtherThreads) {
  const std::string hash =
      biotope(run("unbroken") + Words{"--snapshot-every", "2250"}).json("/hash");
  const std::string whole = chronicle("unbroken");

  const Words often = {"--snapshot-every", "330"};
  biotope(run("killed") + often + Words{"--steps", "1234"});
  for (int life = 0; life < 6; ++life) {
    Program program(Words{"resume", "killed", "--steps", "8000"} + quietly() + often,
                    {scratch / ""});
    program.await("Running from");
    std::this_thread::sleep_for(std::chrono::milliseconds(40 + 30 * life));
    program.signal(SIGKILL);
    program.finish();
  }
  EXPECT_EQ(biotope(Words{"resume", "killed", "--steps", "8000"} + quietly()).json("/hash"), hash);
  EXPECT_EQ(chronicle("killed"), whole);
  EXPECT_EQ(biotope({"check", "killed"}).status, 0);

  biotope({"resume", "unbroken/snapshots/step-000002250.biotope", "--out", "branch", "--no-picture",
           "--no-report", "--threads", "2", "--steps", "8000"});
  EXPECT_EQ(chronicle("branch"), whole);
  biotope(run("other") + Words{"--seed", "2"});
  EXPECT_NE(chronicle("other"), whole);
}

TEST_F(Chronicles, UntilStopsAtTheEntryWhoseGenomeHasThatTraitInTheTank) {
  const Outcome stopped = biotope(run("sea") + Words{"--until", "Predator"});
  const std::string step = stopped.json("/step");
  ASSERT_LT(std::stoi(step), 8000);
  const std::string table = chronicle("sea");
  const std::size_t row = table.find("\n" + step + ",predator,");
  ASSERT_NE(row, std::string::npos);
  const std::string genome = std::to_string(std::stoull(table.substr(row + step.size() + 11)));
  EXPECT_EQ(biotope(Words{"resume", "sea", "--until", "predator"} + quietly()).json("/step"), step);

  // By then the genome has died out, and only the run's log knows it.
  biotope(Words{"resume", "sea", "--steps", "20000"} + quietly());
  const Outcome portrait = biotope({"portrait", "sea", "--genome", genome});
  EXPECT_THAT(portrait.out, testing::ContainsRegex("eats living prey"));
  EXPECT_THAT(portrait.out, testing::ContainsRegex("Eating prey came at step [^\n]*\n[^E]*jaw"));
}

TEST_F(Chronicles, AnUnknownKindIsRefusedAndOneThatNeverComesIsSaidNotTo) {
  const Outcome refused = biotope(run("sea") + Words{"--until", "predatr"});
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("'predator'"));
  EXPECT_FALSE(std::filesystem::exists(scratch / "sea"));
  const Outcome waited = biotope(run("sea") + Words{"--until", "collapse", "--steps", "600"});
  EXPECT_EQ(waited.json("/step"), "600");
  EXPECT_THAT(waited.err, HasSubstr("no 'collapse' came by step 600"));
  EXPECT_THAT(
      biotope(Words{"run", "ocean/wilds", "--until", "body", "--steps", "2000"} + quietly()).err,
      HasSubstr("The family of wild-grazer has had that trait"));
}

TEST_F(Chronicles, ASpeciesNameStaysTextInTheReportTheTableAndTheTerminal) {
  scratch.write("doom.toml", R"(base = "ocean/tank"
steps = 1100
founders = [{genome = "drifter", count = 30},
            {genome = "drifter", count = 5, energy = 100, species = "=<script>x"}]
vents.count = 0
)");
  const Outcome outcome = biotope({"run", "doom.toml", "--out", "doom", "--no-picture"});
  EXPECT_THAT(outcome.out, HasSubstr("=<script>x has died out, mostly of hunger."));
  const std::string report = read_file(scratch / "doom/report.html");
  EXPECT_THAT(report, HasSubstr("=&#60;script&#62;x has died out"));
  EXPECT_THAT(report, Not(HasSubstr("<script>x")));
  EXPECT_LT(report.find("has died out"), report.find("Over time</h2>"));
  EXPECT_THAT(chronicle("doom"), HasSubstr(",extinction,"));
  EXPECT_THAT(chronicle("doom"), Not(testing::ContainsRegex(",\"?=")));
}

TEST_F(Chronicles, IslandsShareOne) {
  biotope(run("islands") + Words{"--set", "islands.count=2", "--steps", "5000"});
  const std::string table = chronicle("islands");
  const std::size_t first = table.find(",swimming,");
  ASSERT_NE(first, std::string::npos);
  EXPECT_EQ(table.find(",swimming,", first + 1), std::string::npos);
  EXPECT_THAT(table, testing::ContainsRegex(",swimming,[^\n]*,[12]\n"));
}

TEST_F(Chronicles, APortraitIsOfAFileABuiltInOrAGardensGenome) {
  scratch.write("idle.dna", "jump end\ngrow 1 spikes\nend: jump end");
  EXPECT_EQ(biotope({"portrait", "idle.dna", "--json"}).json("/never_ran/0"), "1");
  EXPECT_THAT(biotope({"portrait", "worm", "-o", "worm.png", "--size", "64"}).out,
              HasSubstr("a body of"));
  EXPECT_THAT(read_file(scratch / "worm.png"), HasSubstr("PNG"));
  EXPECT_THAT(biotope({"portrait", "beetle"}).out, HasSubstr("an animal of"));
  EXPECT_THAT(biotope({"portrait", "clover"}).out, HasSubstr("a plant of"));

  scratch.write("faulty.dna", "nothing\ngrow 1 spiks");
  EXPECT_THAT(biotope({"portrait", "faulty.dna"}).err, HasSubstr("faulty.dna:2"));
  EXPECT_THAT(biotope({"portrait", "worm", "--in", "garden"}).err, HasSubstr("of the garden"));
}

}  // namespace
}  // namespace biotope::test
