#include <biotope/program.hpp>

#include "cli/command_line.hpp"

namespace biotope::api {

std::string version() { return BIOTOPE_VERSION; }

int run_command_line(int argc, const char* const* argv) {
  return cli::run_command_line(argc, argv);
}

}  // namespace biotope::api
