#pragma once

#include <cstdint>

namespace biotope::bench {

/// The body-steps a second of LAMMPS on discs.lmp, with one MPI rank for each core.
double lammps_rate(std::int64_t bodies, int cores, int warm_steps, int steps);

}  // namespace biotope::bench
