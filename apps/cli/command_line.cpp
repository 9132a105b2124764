#include "command_line.hpp"

#include <csignal>
#include <iostream>
#include <new>

#include "arguments.hpp"

namespace biotope::cli {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_bad_input = 2;

int fail(int status, const char* message) {
  std::cerr << "biotope: " << message << '\n';
  return status;
}

}  // namespace

int run_command_line(int argc, const char* const* argv) {
  // A limit on file size should be an error that can be reported, as a full disk is.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const auto arguments = parse_arguments(argc, argv);
    const int status = arguments ? arguments->command(*arguments) : 0;
    if (!std::cout.flush() && status == 0) {
      return fail(exit_failure, "cannot write to standard output");
    }
    return status;
  } catch (const InputError& error) {
    return fail(exit_bad_input, error.what());
  } catch (const std::bad_alloc&) {
    return fail(exit_failure, "out of memory");
  } catch (const std::exception& error) {
    return fail(exit_failure, error.what());
  }
}

}  // namespace biotope::cli
