#include "compute/devices.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"

namespace biotope::compute {
namespace {

template <class List, class... Arguments>
std::vector<cl::Handle> handles(List list, Arguments... arguments) {
  constexpr cl::Count most = 256;
  std::vector<cl::Handle> found(most);
  cl::Count count = 0;
  if (list(arguments..., most, found.data(), &count) != cl::success) return {};
  found.resize(std::min(count, most));
  return found;
}

std::string type_name(cl::Bits type) {
  if ((type & cl::type_cpu) != 0) return "cpu";
  return (type & cl::type_gpu) != 0 ? "gpu" : "other";
}

Device describe(int number, cl::Handle platform, cl::Handle handle) {
  const cl::Describe about = cl::api()->GetDeviceInfo;
  const auto text = [&](cl::Query query) {
    return std::string(trimmed(cl::ask_text(about, handle, query)));
  };
  return {
      number,
      text(cl::device_name),
      cl::ask_text(cl::api()->GetPlatformInfo, platform, cl::platform_name),
      text(cl::device_version),
      text(cl::driver_version),
      type_name(cl::ask<cl::Bits>(about, handle, cl::device_type)),
      cl::ask<cl::Count>(about, handle, cl::device_compute_units),
      cl::ask<std::uint64_t>(about, handle, cl::device_memory),
      cl::ask<std::uint64_t>(about, handle, cl::device_largest_buffer),
      cl::ask<cl::Size>(about, handle, cl::device_largest_group),
      (cl::ask<cl::Bits>(about, handle, cl::device_float_config) & cl::exact_divide_and_root) != 0,
      cl::ask<cl::Count>(about, handle, cl::device_shares_memory) != 0,
      handle};
}

std::vector<Device> find_devices() {
  std::vector<Device> found;
  if (cl::api() == nullptr) return found;
  for (cl::Handle platform : handles(cl::api()->GetPlatformIDs)) {
    for (cl::Handle device : handles(cl::api()->GetDeviceIDs, platform, cl::every_type))
      found.push_back(describe(static_cast<int>(found.size()), platform, device));
  }
  return found;
}

std::string_view meaning_of(cl::Status status) {
  switch (status) {
    case cl::allocation_failure:
    case cl::out_of_host_memory:
    case cl::invalid_buffer_size:
      return "ran out of memory";
    case cl::out_of_resources:  // Drivers say this of a device that was reset, too.
      return "was lost, or ran out of memory,";
    default:
      return "was lost or failed";
  }
}

}  // namespace

std::string Device::title() const { return fmt::format("OpenCL device {} ({})", number, name); }

void Device::require(cl::Status status, std::string_view doing) const {
  if (status == cl::success) return;
  throw DeviceError(
      fmt::format("{} {} while {} (error {}).", title(), meaning_of(status), doing, status));
}

const std::vector<Device>& devices() {
  static const std::vector<Device> found = find_devices();
  return found;
}

}  // namespace biotope::compute
