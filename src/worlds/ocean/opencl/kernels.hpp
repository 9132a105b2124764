#pragma once

#include <array>

#include "compute/program.hpp"

namespace biotope::ocean::opencl {

/// The ocean's kernels, built for one device and one size of group.
struct DeviceKernels {
  compute::Program program;
  std::size_t group;
};

/// A `group` of 0 is the size that suits the device. Throws `DeviceError`.
std::unique_ptr<DeviceKernels> build_kernels(const compute::Device& device, std::size_t group);

/// A rule, a kernel or another file that the program carries for devices, by its include path.
std::string device_file(const std::string& path);

/// The seas of the self-check, for `device_file`. Between them they use every kernel.
inline constexpr std::array trial_files = {"ocean/opencl/trial_sea.toml",
                                           "ocean/opencl/trial_births.toml",
                                           "ocean/opencl/trial_jaws.toml"};

/// The kernels for a device, once it has shown that it computes as the processor does. They are
/// built and checked once in a process. Throws `DeviceError`, naming the device and what differs.
const DeviceKernels& checked_kernels(const compute::Device& device, int group);

}  // namespace biotope::ocean::opencl
