#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace biotope {

struct OpenClDevice {
  std::string name;
  std::string platform;
  std::string version;
  std::string type;  ///< "gpu", "cpu" or "other".
  std::uint32_t compute_units = 0;
  std::uint64_t memory_bytes = 0;
};

/// None if OpenCL is not installed: it is looked for only now, so nothing needs it to build or
/// start.
std::vector<OpenClDevice> opencl_devices();

}  // namespace biotope
