#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>
#include <random>
#include <thread>

#include "fixtures/scratch.hpp"
#include "program.hpp"
#include "system/files.hpp"

namespace biotope::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// Whatever happens to a run, it resumes to the hash and the rows of an unbroken one.
class Survival : public testing::Test {
 protected:
  Survival() {
    scratch.write("sea.toml", small_sea);
    unbroken_hash = biotope(run("unbroken")).json("/hash");
    unbroken_rows = rows("unbroken");
  }

  /// Saving every few steps puts most moments of a run inside a save.
  static Words options() {
    return {"--json", "--no-picture", "--threads", "1", "--snapshot-every", "10"};
  }
  static Words run(const std::string& folder) {
    return Words{"run", "sea.toml", "--out", folder} + options();
  }
  static Words resume(const std::string& folder) { return Words{"resume", folder} + options(); }

  Outcome biotope(const Words& words, std::optional<std::size_t> file_size_limit = {}) const {
    return Program(words, {scratch / "", file_size_limit}).finish();
  }
  std::string rows(const std::string& folder) const {
    return biotope({"export", folder, "stats"}).out;
  }

  /// A run that was cut off before it had begun must say so, and leave its folder usable.
  Outcome expect_to_resume_exactly(const std::string& folder) {
    Outcome resumed = biotope(resume(folder));
    if (resumed.status == 2) {
      EXPECT_THAT(resumed.err,
                  testing::AnyOf(HasSubstr("had hardly begun"), HasSubstr("No such file")));
      resumed = biotope(run(folder));
    }
    EXPECT_EQ(resumed.status, 0) << resumed.err;
    EXPECT_EQ(resumed.json("/out"), folder);
    EXPECT_EQ(resumed.json("/hash"), unbroken_hash);
    EXPECT_EQ(rows(folder), unbroken_rows);
    for (const auto& file : fs::recursive_directory_iterator(scratch / folder)) {
      EXPECT_FALSE(file.path().string().ends_with("partial")) << file;
    }
    return resumed;
  }

  void pause_up_to(int microseconds) {
    std::this_thread::sleep_for(std::chrono::microseconds(random() % microseconds));
  }

  Scratch scratch;
  std::string unbroken_hash;
  std::string unbroken_rows;
  std::mt19937 random{1};
};

TEST_F(Survival, AnotherSeedWouldBeNoticed) {
  EXPECT_NE(biotope(run("other") + Words{"--seed", "2"}).json("/hash"), unbroken_hash);
  EXPECT_NE(rows("other"), unbroken_rows);
  EXPECT_THAT(unbroken_rows, HasSubstr("\n430,"));
}

TEST_F(Survival, KilledAgainAndAgain) {
  int kills = 0;
  for (const std::string folder : {"a", "b", "c"}) {
    for (int life = 0; life < 8; ++life) {
      Program program(life == 0 ? run(folder) : resume(folder), {scratch / ""});
      program.await("Running from");
      pause_up_to(20'000);
      program.signal(SIGKILL);
      const Outcome outcome = program.finish();
      EXPECT_THAT(outcome.status, testing::AnyOf(0, -SIGKILL)) << outcome.err;
      EXPECT_THAT(outcome.err, testing::Not(HasSubstr("damaged")));
      kills += outcome.status == -SIGKILL ? 1 : 0;
    }
    expect_to_resume_exactly(folder);
    EXPECT_EQ(biotope({"check", folder}).status, 0);
  }
  EXPECT_GT(kills, 0);
}

TEST_F(Survival, KilledWhileMakingItsFolder) {
  for (const std::string folder : {"a", "b", "c", "d", "e"}) {
    Program program(run(folder), {scratch / ""});
    for (int waits = 0; waits < 200'000 && !fs::exists(scratch / folder); ++waits) pause_up_to(200);
    pause_up_to(10'000);
    program.signal(SIGKILL);
    program.finish();
    expect_to_resume_exactly(folder);
  }
}

TEST_F(Survival, TheDiskFills) {
  // From too little for any file, to enough until the log or the sea has grown.
  const std::size_t snapshot = fs::file_size(scratch / "unbroken/snapshots/step-000000430.biotope");
  for (const std::size_t limit : {0UL, 5000UL, 33'000UL, 50'000UL, snapshot - 1}) {
    const std::string folder = std::to_string(limit);
    const Outcome full = biotope(run(folder), limit);
    EXPECT_EQ(full.status, 1) << limit;
    EXPECT_THAT(full.err, testing::ContainsRegex("cannot (write|use) '" + folder + "/"));
    EXPECT_EQ(full.out, "");
    expect_to_resume_exactly(folder);
  }
}

TEST_F(Survival, AFullDiskLosesNothingEarlier) {
  const std::string hash = biotope(run("run") + Words{"--steps", "200"}).json("/hash");
  const std::string earlier_rows = rows("run");
  for (const std::size_t limit : {0UL, 5000UL}) {
    EXPECT_EQ(biotope(resume("run"), limit).status, 1);
    EXPECT_EQ(biotope({"inspect", "run", "--json"}, limit).json("/hash"), hash);
    EXPECT_EQ(biotope({"export", "run", "stats"}, limit).out, earlier_rows);
  }
  expect_to_resume_exactly("run");
}

TEST_F(Survival, TheNewestSnapshotIsCutShortOrHasABitFlipped) {
  const std::string newest = "unbroken/snapshots/step-000000430.biotope";
  const std::string sound = read_file(scratch / newest);
  for (int trial = 0; trial < 4; ++trial) {
    std::string ruined = sound;
    const std::size_t at = random() % sound.size();
    ruined[at] = static_cast<char>(ruined[at] ^ (1 << random() % 8));
    scratch.write(newest, trial % 2 == 0 ? ruined : sound.substr(0, at));

    const Outcome refused = biotope({"inspect", newest});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr(newest + ": this snapshot is damaged"));
    EXPECT_THAT(expect_to_resume_exactly("unbroken").err, HasSubstr("snapshot, of step 420"));
    EXPECT_TRUE(read_file(scratch / newest) == sound);
  }
}

TEST_F(Survival, AStopSignalSavesAndSaysHowToResume) {
  for (const int number : {SIGINT, SIGTERM}) {
    const std::string folder = "signal " + std::to_string(number);
    Program program(run(folder) + Words{"--forever"}, {scratch / ""});
    program.await("Running from");
    EXPECT_THAT(biotope(resume(folder)).err, HasSubstr("still going"));
    program.signal(number);
    const Outcome stopped = program.finish();
    EXPECT_EQ(stopped.status, 128 + number);
    EXPECT_THAT(stopped.err, HasSubstr("biotope resume '" + folder + "' --forever"));
    EXPECT_EQ(biotope({"inspect", folder, "--json"}).json("/hash"), stopped.json("/hash"));

    const Words later = {"--steps", std::to_string(std::stoi(stopped.json("/step")) + 50)};
    const std::string control = folder + " control";
    EXPECT_EQ(biotope(resume(folder) + later).json("/hash"),
              biotope(run(control) + later).json("/hash"));
    EXPECT_EQ(rows(folder), rows(control));
  }
}

}  // namespace
}  // namespace biotope::test
