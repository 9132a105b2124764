#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "core/world/world.hpp"
#include "spread.hpp"

namespace biotope::bench {

struct Job {
  std::string scenario;
  std::int64_t bodies = 0;
  Engine engine;
  int warm_steps = 0;
  int steps = 0;
};

/// Plain data, because it crosses from a child process. Shares are means over the timed steps.
struct Measurement {
  struct Phase {
    std::array<char, 24> name;
    double seconds;
    double launches;
    double bytes;
  };

  double seconds;
  double body_steps;  ///< Of living cells alone, if there are any.
  double bodies;
  double peak_bytes;
  std::array<Phase, 64> phases;  ///< Until the first with no name.

  double coverage;
  double readings_per_cell_step;
  double swimming_share;
  double linked_share;
  double cell_steps_per_birth;
  double other_bodies;

  [[nodiscard]] double rate() const { return body_steps / seconds; }
};

/// Runs a test in a process of its own. OpenCL belongs there, as its threads do not survive a fork.
bool holds_in_a_process(const std::function<bool()>& test);

/// Runs the job in a process of its own, so that its peak memory is its own.
Measurement measure(const Job& job);

}  // namespace biotope::bench
