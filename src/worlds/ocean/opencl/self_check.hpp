#pragma once

#include <array>

#include "ocean/opencl/kernels.hpp"

namespace biotope::ocean::opencl {

/// The seas of the self-check, for `device_file`. Between them they use every kernel.
inline constexpr std::array trial_files = {"ocean/opencl/trial_sea.toml",
                                           "ocean/opencl/trial_births.toml"};

/// The kernels for a device, once it has shown that it computes as the processor does. They are
/// built and checked once in a process. Throws `DeviceError`, naming the device and what differs.
const Kernels& checked_kernels(const compute::Device& device, int group);

}  // namespace biotope::ocean::opencl
