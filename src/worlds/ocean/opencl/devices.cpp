#include "ocean/opencl/devices.hpp"

#include <algorithm>
#include <cmath>

#include "ocean/backends.hpp"
#include "ocean/opencl/kernels.hpp"
#include "ocean/opencl/stepper.hpp"

namespace biotope::ocean::opencl {
namespace {

using compute::Device;

/// Cards of one model report slightly different sizes.
auto rank_of(const Device* device) {
  constexpr double gigabyte = 0x1p30;
  return std::tuple(device->is_a_card(), device->type == "gpu",
                    std::round(static_cast<double>(device->memory_bytes) / gigabyte));
}

/// Cards first. "auto" takes nothing else: a GPU inside a processor is seldom the faster of the
/// two.
std::vector<const Device*> candidates_for(const Engine& engine) {
  std::vector<const Device*> candidates;
  for (const Device& device : compute::devices()) {
    if (engine.device ? device.number == *engine.device
                      : engine.backend == "opencl" || device.is_a_card())
      candidates.push_back(&device);
  }
  std::ranges::stable_sort(candidates, std::greater(), rank_of);
  return candidates;
}

std::unique_ptr<Backend> on_a_device(Sea& sea, Engine& engine) {
  for (std::vector<const Device*> left = candidates_for(engine); !left.empty();) {
    const auto best =
        std::ranges::equal_range(left, rank_of(left.front()), std::greater(), rank_of);
    const compute::DeviceClaim claim(best);
    const Device* device = &claim.device();
    std::erase(left, device);
    try {
      const DeviceKernels& kernels = checked_kernels(*device, engine.work_group);
      auto backend = std::make_unique<DeviceStepper>(sea, kernels, engine.profiles, claim);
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
