#include "system/subprocess.hpp"

#include <gmock/gmock.h>

#include <csignal>

namespace biotope {
namespace {

TEST(Subprocess, GivesItsStatusAndWhatItPrinted) {
  Subprocess shell({"/bin/sh", {"sh", "-c", "echo $WORD; echo fault >&2; exit 3"}, {"WORD=hello"}});
  const ProcessExit& exit = shell.wait();
  EXPECT_EQ(exit.status, 3);
  EXPECT_EQ(exit.out, "hello\n");
  EXPECT_EQ(exit.err, "fault\n");
}

TEST(Subprocess, GivesTheSignalThatKilledIt) {
  Subprocess sleeper({"/bin/sleep", {"sleep", "600"}});
  EXPECT_FALSE(sleeper.poll());
  sleeper.send_signal(SIGTERM);
  EXPECT_EQ(sleeper.wait().status, -SIGTERM);
  EXPECT_TRUE(sleeper.poll());
}

TEST(Subprocess, SaysWhyItCannotStart) {
  const auto start = [] { const Subprocess absent({"/nonexistent", {"absent"}}); };
  EXPECT_THAT(start, testing::ThrowsMessage<std::system_error>(
                         testing::HasSubstr("cannot start 'absent': No such file")));
}

}  // namespace
}  // namespace biotope
