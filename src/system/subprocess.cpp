#include "system/subprocess.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "core/text/strings.hpp"
#include "system/platform.hpp"

namespace biotope {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

std::string end_of(const Descriptor& file) {
  constexpr off_t most = 1 << 20;
  const off_t size = lseek(file.number(), 0, SEEK_END);
  std::string text(std::clamp<off_t>(size, 0, most), '\0');
  const auto length = static_cast<off_t>(text.size());
  text.resize(std::max<ssize_t>(0, pread(file.number(), text.data(), length, size - length)));
  return text;
}

/// One by one, since only new versions of glibc can close them all at once.
void close_all_others(posix_spawn_file_actions_t& streams) {
  std::error_code ignored;
  for (const auto& file : std::filesystem::directory_iterator("/dev/fd", ignored)) {
    const int number = std::stoi(file.path().filename());
    if (number > STDERR_FILENO && fcntl(number, F_GETFD) == 0)
      posix_spawn_file_actions_addclose(&streams, number);
  }
}

}  // namespace

std::optional<std::string> find_on_path(const std::string& name) {
  const char* path = std::getenv("PATH");
  for (const std::string_view folder : split(path != nullptr ? path : "/usr/bin", ':')) {
    std::filesystem::path program = std::filesystem::path(folder) / name;
    std::error_code ignored;
    if (std::filesystem::is_regular_file(program, ignored) && ::access(program.c_str(), X_OK) == 0)
      return program;
  }
  return std::nullopt;
}

Subprocess::Subprocess(ProcessOptions options)
    : out_(platform::anonymous_file()), err_(platform::anonymous_file()) {
  if (!out_ || !err_) throw file_failure("start", options.words.front());
  for (char** setting = platform::environment(); *setting != nullptr; ++setting)
    options.environment.emplace_back(*setting);
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  if (options.input != STDIN_FILENO)
    posix_spawn_file_actions_adddup2(&streams, options.input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&streams, out_.number(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, err_.number(), STDERR_FILENO);
  if (!options.inherits_descriptors) close_all_others(streams);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  if (options.has_own_group) posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const int fault =
      posix_spawn(&id_, options.program.c_str(), &streams, &attributes,
                  pointers_to(options.words).data(), pointers_to(options.environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&streams);
  errno = fault;
  if (fault != 0) throw file_failure("start", options.words.front());
}

Subprocess::~Subprocess() {
  if (exit_) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Subprocess::send_signal(int number) const {
  if (!exit_) kill(id_, number);
}

void Subprocess::collect_exit(int flags) {
  int status = 0;
  const pid_t ended = waitpid(id_, &status, flags);
  if (ended == 0 || (ended < 0 && errno == EINTR)) return;
  exit_ = {WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), end_of(out_), end_of(err_)};
}

const std::optional<ProcessExit>& Subprocess::poll() {
  if (!exit_) collect_exit(WNOHANG);
  return exit_;
}

const ProcessExit& Subprocess::wait() {
  while (!exit_) collect_exit(0);
  return *exit_;
}

}  // namespace biotope
