#include "ocean/opencl/devices.hpp"

#include <algorithm>

#include "ocean/backends.hpp"
#include "ocean/opencl/kernels.hpp"
#include "ocean/opencl/stepper.hpp"

namespace biotope::ocean::opencl {
namespace {

using compute::Device;

/// Cards first. "auto" takes nothing else: a GPU inside a processor is seldom the faster of the
/// two.
std::vector<const Device*> candidates_for(const Engine& engine) {
  std::vector<const Device*> candidates;
  for (const Device& device : compute::devices()) {
    if (engine.device ? device.number == *engine.device
                      : engine.backend == "opencl" || device.is_a_card())
      candidates.push_back(&device);
  }
  std::ranges::stable_sort(candidates, std::greater(), [](const Device* device) {
    return std::tuple(device->is_a_card(), device->type == "gpu", device->memory_bytes);
  });
  return candidates;
}

std::unique_ptr<Backend> on_a_device(Sea& sea, Engine& engine) {
  for (const Device* device : candidates_for(engine)) {
    try {
      const DeviceKernels& kernels = checked_kernels(*device, engine.work_group);
      auto backend = std::make_unique<DeviceStepper>(sea, kernels, engine.profiles);
      engine.backend = "opencl";
      engine.threads = 1;
      engine.device = device->number;
      engine.device_name = device->name;
      engine.work_group = static_cast<int>(kernels.group);
      return backend;
    } catch (const DeviceError& failure) {
      engine.warnings.push_back(fmt::format("{} It is not used.", failure.what()));
    }
  }
  return nullptr;
}

}  // namespace

void offer_devices() {
  set_device_support({[] { return compute::devices().size(); }, on_a_device});
}

}  // namespace biotope::ocean::opencl
