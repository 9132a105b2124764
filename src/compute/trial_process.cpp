#include "compute/trial_process.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>

#include "core/error.hpp"

namespace biotope::compute {
namespace {

namespace fs = std::filesystem;

/// Set in the process of the trial, which must not start another.
constexpr const char* trial_variable = "BIOTOPE_TRUSTS_DEVICES";

/// Beside the program or library that holds this code, or where an installation keeps it.
std::string find_biotope() {
  std::error_code ignored;
  std::vector<fs::path> homes = {fs::read_symlink("/proc/self/exe", ignored).parent_path()};
  if (Dl_info library{}; dladdr(trial_variable, &library) != 0)
    homes.push_back(fs::path(library.dli_fname).parent_path());
  for (const fs::path& home : homes) {
    for (const char* folder : {".", "../bin", "../../bin"}) {
      const fs::path path = home / folder / "biotope";
      if (home.is_absolute() && fs::is_regular_file(path, ignored)) return path;
    }
  }
  return "";
}

/// 0 unless a signal ended it.
int fatal_signal_of(std::vector<std::string> words) {
  std::string mark = fmt::format("{}=1", trial_variable);
  std::vector<char*> environment = {mark.data()};
  for (char** setting = environ; *setting != nullptr; ++setting) environment.push_back(*setting);
  environment.push_back(nullptr);
  std::vector<char*> argv(words.size() + 1);
  std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_WRONLY, 0);
  pid_t process = -1;
  const int fault =
      posix_spawn(&process, argv.front(), &streams, nullptr, argv.data(), environment.data());
  posix_spawn_file_actions_destroy(&streams);
  int status = 0;
  while (fault == 0 && waitpid(process, &status, 0) < 0 && errno == EINTR) continue;
  return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
}

}  // namespace

void try_in_another_process(const Device& device, int work_group) {
  const std::string program = find_biotope();
  if (std::getenv(trial_variable) != nullptr || program.empty()) return;
  std::vector<std::string> words = {program, "devices", fmt::format("--check={}", device.number)};
  if (work_group > 0) words.push_back(fmt::format("--work-group={}", work_group));
  const int signal = fatal_signal_of(std::move(words));
  // Any other signal was sent by someone who wants the whole job to stop.
  for (const int crash : {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGFPE, SIGTRAP, SIGSYS, SIGKILL}) {
    if (signal != crash) continue;
    throw DeviceError(fmt::format("The driver of {} crashed in the self-check: {}.", device.title(),
                                  strsignal(signal)));
  }
}

}  // namespace biotope::compute
