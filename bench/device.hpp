// The ocean on an OpenCL device, beside the processor.
#pragma once

#include "measure.hpp"

namespace biotope::bench {

bool has_a_device();

/// Prints whether every built-in scenario stays the same as on `simd`, and throws if one does not.
void check_device(const Engine& device);

/// Prints the job's speed beside `scalar` and `simd`, and its cost by kernel. A GPU is also timed
/// with `large` bodies, unless that is 0.
void time_device(const Job& job, std::int64_t large, int rounds);

}  // namespace biotope::bench
