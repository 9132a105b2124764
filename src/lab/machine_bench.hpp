#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/world/world.hpp"

namespace biotope {

struct BenchOptions {
  std::int64_t cells = 100'000;  ///< Of the large sea.
  double seconds = 2;            ///< For each timing.
};

/// One back end, on a small sea and on a large one.
struct BenchRow {
  Engine engine;
  double small_steps_a_second = 0;
  double large_cell_steps_a_second = 0;
  /// Why it cannot be trusted. Empty if it gave the same worlds as `scalar`.
  std::string fault;
};

/// Checks and times each of this machine's back ends for the ocean. `progress` hears which is next.
std::vector<BenchRow> bench_machine(std::span<const WorldKind> kinds, const BenchOptions& options,
                                    const std::function<void(const std::string&)>& progress);

/// A table in Markdown, under a line that names the `program` and the machine.
std::string to_text(std::span<const BenchRow> rows, const BenchOptions& options,
                    const std::string& program);
std::string to_json(std::span<const BenchRow> rows, const BenchOptions& options,
                    const std::string& program);

}  // namespace biotope
