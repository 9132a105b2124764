#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "compute/opencl_api.hpp"

namespace biotope::compute {

struct Device {
  int number = 0;  ///< Its place in `devices()`, which is what --device takes.
  std::string name;
  std::string platform;
  std::string version;
  std::string driver;
  std::string type;  ///< "gpu", "cpu" or "other".
  std::uint32_t compute_units = 0;
  std::uint64_t memory_bytes = 0;
  std::uint64_t largest_buffer = 0;
  std::size_t largest_group = 0;
  bool offers_exact_division = false;  ///< And square roots, if it is asked for them.
  bool shares_memory = false;  ///< With the processor, as a GPU that is built into one does.
  cl_device_id handle = nullptr;

  [[nodiscard]] bool is_a_card() const { return type == "gpu" && !shares_memory; }
  /// As in "OpenCL device 0 (name)".
  [[nodiscard]] std::string title() const;
  /// Throws `DeviceError` unless the status is success.
  void require(cl_int status, std::string_view doing) const;
};

/// None if OpenCL is not installed.
const std::vector<Device>& devices();

}  // namespace biotope::compute
