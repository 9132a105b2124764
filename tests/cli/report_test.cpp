#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>

#include "core/text/encoding.hpp"
#include "core/text/strings.hpp"
#include "fixtures/scratch.hpp"
#include "program.hpp"
#include "system/files.hpp"

namespace biotope::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::SizeIs;

std::vector<std::string> all_between(const std::string& text, const std::string& opening,
                                     char end) {
  std::vector<std::string> found;
  for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
    at += opening.size();
    found.push_back(text.substr(at, text.find(end, at) - at));
  }
  return found;
}

class ReportCommand : public testing::Test {
 protected:
  ReportCommand() { scratch.write("sea.toml", small_sea); }

  Outcome biotope(const Words& words, const Words& environment = {}) const {
    return Program(words, {scratch / "", {}, environment}).finish();
  }
  std::string report(const std::string& folder) const {
    return read_file(scratch / (folder + "/report.html"));
  }
  std::vector<std::string> pictures(const std::string& folder) const {
    return all_between(report(folder), "src='data:image/jpeg;base64,", '\'');
  }

  const Words run = {"run", "sea.toml", "--threads", "1", "--steps", "120", "--out", "a"};
  const Words brief = {"--json", "--no-picture"};
  Scratch scratch;
};

TEST_F(ReportCommand, HoldsAPictureOfEachSoundSnapshotAndNeedsNothingElse) {
  EXPECT_THAT(biotope(run + Words{"--snapshot-every", "60"}).out,
              testing::ContainsRegex("a/final.png\nreport +a/report.html\n$"));
  const std::vector<std::string> all = pictures("a");
  ASSERT_THAT(all, SizeIs(3));
  EXPECT_NE(all[1], all[2]);
  EXPECT_THAT(from_base64(all[0]).value(), testing::StartsWith("\xFF\xD8"));
  EXPECT_THAT(all_between(report("a"), "src=", '>'), SizeIs(3));
  EXPECT_THAT(report("a"), AllOf(HasSubstr("Causes of death"), HasSubstr("species grazer"),
                                 Not(HasSubstr("http:")), Not(HasSubstr("https:"))));

  scratch.write("a/snapshots/step-000000060.biotope", "torn");
  EXPECT_EQ(biotope({"report", "a"}).out, "a/report.html\n");
  EXPECT_THAT(pictures("a"), testing::ElementsAre(all[0], all[1]));
  EXPECT_THAT(report("a"), HasSubstr("step-000000060.biotope cannot be read"));
}

TEST_F(ReportCommand, ItsCommandReachesItsHashForARunAndForABranch) {
  const Outcome trunk = biotope(run + brief + Words{"--seed", "9", "--set", "mutation.rate=0.5"});
  const Outcome branch = biotope(
      Words{"resume", "a", "--set", "mutation.rate=0", "--steps", "200", "--out", "b"} + brief);
  for (const Outcome& first : {trunk, branch}) {
    const std::string html = read_file(scratch / first.json("/report"));
    const std::string command = all_between(html, "<pre>biotope ", '<').at(0);
    const std::vector<std::string_view> words = split(command, ' ');
    const Outcome second =
        Program(Words(words.begin(), words.end()) + brief, {scratch / first.json("/out")}).finish();
    EXPECT_EQ(second.json("/hash"), first.json("/hash")) << command;
    EXPECT_THAT(html, HasSubstr(first.json("/hash")));
  }
}

TEST_F(ReportCommand, CanBeSkippedAndMadeLaterEvenWithoutOpenGl) {
  EXPECT_EQ(biotope(run + brief + Words{"--no-report"}).json("/report"), "null");
  EXPECT_FALSE(std::filesystem::exists(scratch / "a/report.html"));
  EXPECT_EQ(biotope({"report", "a"}, {"__EGL_VENDOR_LIBRARY_FILENAMES=absent.json"}).status, 0);
  EXPECT_THAT(report("a"), AllOf(HasSubstr("There are no pictures"), HasSubstr("Muller plot")));
  EXPECT_EQ(biotope({"report", "absent"}).status, 2);
}

TEST_F(ReportCommand, CanBeMadeWhileTheRunGoesOn) {
  Program running(
      Words{"run", "sea.toml", "--threads", "1", "--forever", "--out", "a", "--no-report"} + brief,
      {scratch / ""});
  running.await("Running");
  EXPECT_EQ(biotope({"report", "a"}, {"__EGL_VENDOR_LIBRARY_FILENAMES=absent.json"}).status, 0);
  EXPECT_THAT(report("a"), HasSubstr("</html>"));
  running.signal(SIGINT);
  EXPECT_THAT(running.finish().status, testing::AnyOf(0, 130));
}

}  // namespace
}  // namespace biotope::test
