#include "lab/sweep/child.hpp"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "cluster/launcher.hpp"

namespace biotope::sweep {
namespace {

constexpr const char* parent_variable = "BIOTOPE_SWEEP_PROCESS";

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

std::vector<std::string> childs_environment() {
  std::vector<std::string> settings = {
      std::string(parent_variable) + "=" + std::to_string(getpid()),
      std::string(cluster::alone_variable) + "=1"};
  for (char** setting = environ; *setting != nullptr; ++setting) settings.emplace_back(*setting);
  return settings;
}

/// Its end, if a script has filled it.
std::string last_words(const Descriptor& file) {
  constexpr off_t most = 1 << 20;
  const off_t size = lseek(file.number(), 0, SEEK_END);
  std::string text(std::clamp<off_t>(size, 0, most), '\0');
  const auto length = static_cast<off_t>(text.size());
  text.resize(std::max<ssize_t>(0, pread(file.number(), text.data(), length, size - length)));
  return text;
}

}  // namespace

Child::Child(std::vector<std::string> arguments)
    : out_(memfd_create("out", MFD_CLOEXEC)), err_(memfd_create("err", MFD_CLOEXEC)) {
  // Still this very build, even if the file has been replaced since the sweep began.
  constexpr const char* self = "/proc/self/exe";
  arguments.insert(arguments.begin(), std::filesystem::read_symlink(self));
  if (!out_ || !err_) throw file_failure("start", arguments.front());
  std::vector<std::string> environment = childs_environment();
  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, out_.number(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&streams, err_.number(), STDERR_FILENO);
  posix_spawn_file_actions_addclosefrom_np(&streams, STDERR_FILENO + 1);
  const int fault = posix_spawn(&process_, self, &streams, nullptr, pointers_to(arguments).data(),
                                pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&streams);
  errno = fault;
  if (fault != 0) throw file_failure("start", arguments.front());
}

Child::~Child() {
  if (process_ < 0) return;
  kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

void Child::stop() const {
  if (process_ > 0) kill(process_, SIGTERM);
}

std::optional<Exit> Child::poll() {
  int status = 0;
  if (process_ < 0 || waitpid(process_, &status, WNOHANG) == 0) return std::nullopt;
  process_ = -1;
  return Exit{WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status), last_words(out_),
              last_words(err_)};
}

void follow_the_sweep() {
  const char* parent = std::getenv(parent_variable);
  if (parent == nullptr) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (parent != std::to_string(getppid())) std::raise(SIGKILL);  // It died before that call.
}

}  // namespace biotope::sweep
