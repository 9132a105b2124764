#pragma once

#include <memory>

#include "ocean/sea/backend.hpp"

namespace biotope::ocean {

/// OpenCL needs an operating system, so a program that has one hands it in. See opencl/devices.hpp.
struct DeviceSupport {
  std::size_t (*count)() = [] { return std::size_t{0}; };
  /// Null if no device serves, with a warning in `engine` for each that was tried.
  std::unique_ptr<Backend> (*open)(Sea&, Engine&) = [](Sea&, Engine&) {
    return std::unique_ptr<Backend>();
  };
};
void set_device_support(DeviceSupport support);

/// With its names in lower case. Throws `InputError` for what this machine does not have.
Engine checked_engine(Engine engine);

/// Fills in what a checked engine leaves open. Throws `DeviceError` if a device that was asked for
/// fails its self-check.
std::unique_ptr<Backend> make_backend(Sea& sea, Engine& engine);

}  // namespace biotope::ocean
