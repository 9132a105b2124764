#include "stop_signals.hpp"

#include <atomic>
#include <csignal>

#include "cluster/ranks.hpp"

namespace biotope::cli {
namespace {

/// Not the second, since `timeout` and some shells send one Ctrl-C twice.
constexpr int interrupts_that_kill = 3;

std::atomic<int> first_signal = 0;
std::atomic<int> interrupt_count = 0;

void remember_signal(int number) {
  int none = 0;
  first_signal.compare_exchange_strong(none, number);
}

void on_signal(int number) {
  remember_signal(number);
  if (number != SIGINT || ++interrupt_count < interrupts_that_kill) return;
  std::signal(SIGINT, SIG_DFL);
  std::raise(SIGINT);
}

}  // namespace

void catch_stop_signals() {
  struct sigaction action {};
  action.sa_handler = &on_signal;
  action.sa_flags = SA_RESTART;
  // Batch systems warn with the last four that a job's time is nearly over.
  for (const int number : {SIGINT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU, SIGALRM})
    sigaction(number, &action, nullptr);
  struct sigaction hang_up {};
  sigaction(SIGHUP, nullptr, &hang_up);
  if (hang_up.sa_handler != SIG_IGN) sigaction(SIGHUP, &action, nullptr);  // Unless under nohup.
  // A run outlives whatever was reading its progress.
  std::signal(SIGPIPE, SIG_IGN);
}

int stop_signal() {
  remember_signal(cluster::ranks().pass_on_signal(first_signal));
  return first_signal;
}

}  // namespace biotope::cli
