#include "program.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <nlohmann/json.hpp>

namespace biotope::test {
namespace {

[[noreturn]] void become_biotope(Words words, Surroundings surroundings, int out, int err) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // A run without end must not outlive a test that dies.
  if (surroundings.leads_its_group) setpgid(0, 0);
  dup2(out, STDOUT_FILENO);
  dup2(err, STDERR_FILENO);
  if (const auto bytes = surroundings.file_size_limit) {
    const rlimit limit{*bytes, *bytes};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  for (std::string& setting : surroundings.environment) putenv(setting.data());
  std::vector<char*> argv;
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  if (chdir(surroundings.folder.c_str()) == 0) execvp(argv[0], argv.data());
  _exit(127);
}

}  // namespace

std::string Outcome::json(const std::string& pointer) const {
  const nlohmann::json value = nlohmann::json::parse(out).at(nlohmann::json::json_pointer(pointer));
  return value.is_string() ? value.get<std::string>() : value.dump();
}

Program::Program(const Words& arguments, const Surroundings& surroundings) {
  std::array<int, 2> out{};
  std::array<int, 2> err{};
  const int fault = surroundings.has_terminal ? openpty(&err[0], &err[1], nullptr, nullptr, nullptr)
                                              : pipe2(err.data(), O_CLOEXEC);
  if (fault == 0 && pipe2(out.data(), O_CLOEXEC) == 0) process_ = fork();
  if (process_ < 0) throw std::runtime_error("cannot start biotope");
  if (process_ == 0)
    become_biotope(surroundings.launcher + Words{BIOTOPE_PROGRAM} + arguments, surroundings, out[1],
                   err[1]);
  close(out[1]);
  close(err[1]);
  streams_ = {out[0], err[0]};
}

Program::~Program() {
  if (process_ < 0) return;
  signal(SIGKILL);
  finish();
}

bool Program::read_some() {
  if (streams_[0] < 0 && streams_[1] < 0) return false;
  std::array<pollfd, 2> waits = {{{streams_[0], POLLIN, 0}, {streams_[1], POLLIN, 0}}};
  poll(waits.data(), waits.size(), -1);
  for (std::size_t i = 0; i < waits.size(); ++i) {
    if (waits[i].revents == 0) continue;
    std::array<char, 4096> block{};
    const ssize_t count = read(streams_[i], block.data(), block.size());
    if (count > 0) {
      (i == 0 ? outcome_.out : outcome_.err).append(block.data(), count);
    } else {
      close(std::exchange(streams_[i], -1));
    }
  }
  return true;
}

void Program::await(const std::string& text) {
  while (outcome_.err.find(text) == std::string::npos && read_some()) {
  }
}

void Program::signal(int number) const {
  if (process_ > 0) kill(process_, number);
}

void Program::signal_group(int number) const {
  if (process_ > 0) kill(-process_, number);
}

Outcome Program::finish() {
  while (read_some()) {
  }
  int status = 0;
  waitpid(std::exchange(process_, -1), &status, 0);
  outcome_.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
  return outcome_;
}

}  // namespace biotope::test
