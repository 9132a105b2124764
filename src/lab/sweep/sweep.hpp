#pragma once

#include "lab/running/runner.hpp"
#include "lab/seed_list.hpp"

namespace biotope {

struct SweepOptions {
  std::vector<std::string> varied;  ///< As in "mutation.rate=0.1,0.3".
  SeedList seeds;
  int jobs = 0;  ///< Runs at once on each rank; 0: one for each thread.
  bool writes_series = false;
};

struct SweepSummary {
  std::string scenario;
  std::size_t runs = 0;
  std::size_t finished = 0;
  std::size_t skipped = 0;      ///< Those of the finished that were so before.
  std::size_t ended_early = 0;  ///< Those of the finished whose world ended by itself.
  std::size_t failed = 0;
  std::optional<std::size_t> reached{};  ///< The event that they were run until, if any.
  int ranks = 1;
  double seconds = 0;
  std::string out;
  std::string results;
  std::string means;
  std::string report;
  std::string series{};  ///< Empty if it was not written.
};

/// `scenario` may be a saved world. Runs every combination with every seed, each in a process of
/// its own and on any rank, and writes the tables and the report. It goes on with whatever
/// `run.out` holds of the same sweep.
SweepSummary run_sweep(std::span<const WorldKind> kinds, const std::string& scenario,
                       const SweepOptions& sweep, const RunOptions& run, RunListener& listener);

std::string to_json(const SweepSummary& summary);
std::string to_text(const SweepSummary& summary);

}  // namespace biotope
