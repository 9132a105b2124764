#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "cluster/launcher.hpp"
#include "lab/sweep/job_dispatch.hpp"

namespace biotope::sweep {
namespace {

constexpr const char* parent_variable = "BIOTOPE_SWEEP_PROCESS";

}  // namespace

ProcessOptions child_process(std::vector<std::string> arguments) {
  // Still this very build, even if the file has been replaced since the sweep began.
  constexpr const char* self = "/proc/self/exe";
  arguments.insert(arguments.begin(), std::filesystem::read_symlink(self));
  return {self,
          std::move(arguments),
          {std::string(parent_variable) + "=" + std::to_string(getpid()),
           std::string(cluster::alone_variable) + "=1"}};
}

void exit_with_parent_sweep() {
  const char* parent = std::getenv(parent_variable);
  if (parent == nullptr) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (parent != std::to_string(getppid())) std::raise(SIGKILL);  // It died before that call.
}

}  // namespace biotope::sweep
