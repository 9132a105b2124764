#pragma once

#include <optional>
#include <string>
#include <vector>

namespace biotope {

/// How to compute. Nothing here may change what is computed.
struct Engine {
  static std::vector<std::string> backends() { return {"auto", "scalar", "simd", "opencl"}; }

  std::string backend = "auto";
  int threads = 0;          ///< 0: all cores.
  std::string target = {};  ///< One of `WorldKind::vector_targets`; empty: the best.
  std::optional<int> device = std::nullopt;  ///< Its number among the OpenCL devices.
  int work_group = 0;                        ///< Work-items in a group; 0: what suits the device.
  bool profiles = false;   ///< `World::profile` is wanted, though timing slows a device a little.
  bool runs_long = false;  ///< With few looks. Only then may "auto" take a GPU.

  // Filled in by `World::engine`.
  std::string device_name = {};
  int ranks = 1;  ///< The processes that share the world. `threads` counts those of one.
  std::vector<std::string> warnings = {};  ///< Why "auto" passed a device over.
};

}  // namespace biotope
