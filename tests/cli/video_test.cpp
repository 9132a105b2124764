#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>
#include <set>
#include <thread>

#include "fixtures/scratch.hpp"
#include "program.hpp"
#include "system/files.hpp"

namespace biotope::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

constexpr std::size_t frame_bytes = std::size_t{3} * 320 * 160;

class Filming : public testing::Test {
 protected:
  Filming() {
    scratch.write("sea.toml", small_sea);
    fs::create_directory(scratch / "bin");
    stand_in("cat > \"$film\" && : > closed");
  }

  /// An ffmpeg that runs `script`, in which $film is the file that it was asked to write.
  void stand_in(const std::string& script) const {
    fs::permissions(scratch.write("bin/ffmpeg",
                                  "#!/bin/sh\nPATH=/usr/bin:/bin\n"
                                  "echo \"$@\" > arguments\n"
                                  "for film; do :; done\n" +
                                      script),
                    fs::perms::owner_all);
  }
  Outcome biotope(const Words& words) const {
    return Program(words + brief, surroundings).finish();
  }
  static Words run(const std::string& folder) { return {"run", "sea.toml", "--out", folder}; }
  static Words video(const std::string& path) {
    return {"--video", path, "--video-size", "320x160", "--video-every", "20"};
  }

  const Words brief = {"--json", "--no-picture", "--no-report", "--threads", "1"};
  const Words fifty = {"--steps", "50"};
  Scratch scratch;
  Surroundings surroundings{scratch / "", {}, {"PATH=" + scratch / "bin"}};
};

TEST_F(Filming, SendsTheFirstTheDueAndTheLastFramesAndChangesNothing) {
  const std::string name = "a/$(film) ; 1.mp4";
  const Outcome filmed = biotope(run("a") + fifty + video(name));
  EXPECT_EQ(filmed.status, 0) << filmed.err;
  EXPECT_EQ(filmed.json("/video"), name);
  EXPECT_EQ(filmed.json("/hash"), biotope(run("b") + fifty).json("/hash"));
  EXPECT_THAT(read_file(scratch / "arguments"), HasSubstr("-video_size 320x160"));
  const std::string film = read_file(scratch / name);
  ASSERT_EQ(film.size(), 4 * frame_bytes);
  std::set<std::string> frames;
  for (std::size_t i = 0; i < 4; ++i) frames.insert(film.substr(i * frame_bytes, frame_bytes));
  EXPECT_EQ(frames.size(), 4U);

  const Words resume = {"resume", "a", "--steps", "60"};
  EXPECT_THAT(biotope(resume + video(name)).err, HasSubstr("may hold the earlier part"));
  EXPECT_EQ(biotope(resume + video("more.mp4")).status, 0);
  const std::string more = read_file(scratch / "more.mp4");
  EXPECT_EQ(more.size(), 2 * frame_bytes);
  EXPECT_TRUE(film.ends_with(more.substr(0, frame_bytes))) << "it goes on where the other ended";
}

TEST_F(Filming, WhatCannotWorkIsRefusedBeforeTheRunBegins) {
  const auto expect_refusal = [&](const Words& words, int status, const char* cause) {
    const Outcome outcome = biotope(run("a") + words);
    EXPECT_EQ(outcome.status, status) << cause;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_FALSE(fs::exists(scratch / "a") || fs::exists(scratch / "film.mp4")) << cause;
  };
  expect_refusal(video("absent/film.mp4"), 2, "cannot write 'absent/film.mp4'");
  expect_refusal(video("sea.toml"), 2, "must end in .mp4");
  expect_refusal(video("film.mp4") + Words{"--video-size", "321x160"}, 2, "even number");
  expect_refusal(video("film.mp4") + Words{"--video-every", "0"}, 2, "--video-every");
  expect_refusal({"--video-every", "5"}, 2, "requires --video");
  surroundings.environment.emplace_back("__EGL_VENDOR_LIBRARY_FILENAMES=absent.json");
  expect_refusal(video("film.mp4"), 1, "cannot draw");
  fs::remove(scratch / "bin/ffmpeg");
  expect_refusal(video("film.mp4"), 1, "install ffmpeg");
}

TEST_F(Filming, TheRunOutlivesAnFfmpegThatFails) {
  const std::string hash = biotope(run("plain") + fifty).json("/hash");
  for (const std::string reading : {"head -c 1000", "cat"}) {
    stand_in(reading + " > \"$film\"; echo the disk is full >&2; exit 3");
    const Outcome outcome = biotope(run(reading) + fifty + video("film.mp4"));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("status 3. It said: the disk is full"));
    EXPECT_EQ(outcome.json("/hash"), hash);
    EXPECT_THROW(static_cast<void>(outcome.json("/video")), std::exception);
  }
}

TEST_F(Filming, CtrlCLetsFfmpegCloseItsFile) {
  surroundings.leads_its_group = true;
  Program program(run("a") + brief + video("film.mp4") + Words{"--forever"}, surroundings);
  for (int waits = 0; waits < 6000 && !fs::exists(scratch / "film.mp4"); ++waits) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  program.signal_group(SIGINT);
  const Outcome outcome = program.finish();
  EXPECT_EQ(outcome.status, 130) << outcome.err;
  EXPECT_TRUE(fs::exists(scratch / "closed"));
  const std::size_t steps = std::stoul(outcome.json("/step"));
  EXPECT_EQ(fs::file_size(scratch / "film.mp4"), (1 + (steps + 19) / 20) * frame_bytes);
}

}  // namespace
}  // namespace biotope::test
