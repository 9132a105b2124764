#include "command_line.hpp"

#include <csignal>
#include <cstdlib>
#include <iostream>
#include <new>

#include "arguments.hpp"
#include "cluster/ranks.hpp"
#include "console.hpp"
#include "lab/serving.hpp"
#include "lab/sweep/child.hpp"
#include "lab/worlds.hpp"

namespace biotope::cli {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_bad_input = 2;

int fail(int status, const char* message) {
  std::cerr << "biotope: " << message << '\n';
  return status;
}

int reporting_failure(const std::function<int()>& work) {
  try {
    return work();
  } catch (const InputError& error) {
    return fail(exit_bad_input, error.what());
  } catch (const std::bad_alloc&) {
    return fail(exit_failure, "out of memory");
  } catch (const std::exception& error) {
    return fail(exit_failure, error.what());
  }
}

int do_command(int argc, const char* const* argv) {
  const auto arguments = parse_arguments(argc, argv);
  const int status = arguments ? arguments->command(*arguments) : 0;
  if (std::cout.flush() || status != 0) return status;
  return fail(exit_failure, "cannot write to standard output");
}

int serve() {
  catch_stop_signals();  // Rank 0 may want to save what this one holds.
  Console console(true);
  const auto serving = [&] {
    serve_rank_zero(world_kinds(), console);
    return 0;
  };
  // Leaving MPI in good order would wait for ranks that are waiting for this one.
  if (const int status = reporting_failure(serving); status != 0) std::_Exit(status);
  return 0;
}

}  // namespace

int run_command_line(int argc, const char* const* argv) {
  biotope::sweep::follow_the_sweep();
  // A limit on file size should be an error that can be reported, as a full disk is.
  std::signal(SIGXFSZ, SIG_IGN);
  return reporting_failure([&] {
    const cluster::Membership membership;
    if (cluster::ranks().rank() > 0) return serve();
    const int status = reporting_failure([&] { return do_command(argc, argv); });
    dismiss_ranks();
    return status;
  });
}

}  // namespace biotope::cli
