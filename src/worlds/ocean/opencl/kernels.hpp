#pragma once

#include "compute/program.hpp"

namespace biotope::ocean::opencl {

/// The ocean's kernels, built for one device and one size of group.
struct Kernels {
  compute::Program program;
  std::size_t group;
};

/// A `group` of 0 is the size that suits the device. Throws `DeviceError`.
std::unique_ptr<Kernels> build_kernels(const compute::Device& device, std::size_t group);

/// A rule, a kernel or another file that the program carries for devices, by its include path.
std::string device_file(const std::string& path);

}  // namespace biotope::ocean::opencl
