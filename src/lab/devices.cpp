#include "lab/devices.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"

namespace biotope {
namespace {

// The little of OpenCL's binary interface that listing needs, so that its headers may be absent.
using Handle = void*;
using ListPlatforms = std::int32_t (*)(std::uint32_t, Handle*, std::uint32_t*);
using ListDevices = std::int32_t (*)(Handle, std::uint64_t, std::uint32_t, Handle*, std::uint32_t*);
using Describe = std::int32_t (*)(Handle, std::uint32_t, std::size_t, void*, std::size_t*);

constexpr std::uint32_t platform_name = 0x0902;
constexpr std::uint32_t device_type = 0x1000;
constexpr std::uint32_t device_compute_units = 0x1002;
constexpr std::uint32_t device_memory = 0x101F;
constexpr std::uint32_t device_name = 0x102B;
constexpr std::uint32_t device_version = 0x102F;
constexpr std::uint64_t type_cpu = 2;
constexpr std::uint64_t type_gpu = 4;
constexpr std::uint64_t every_type = 0xFFFFFFFF;

template <class T>
T ask(Describe describe, Handle handle, std::uint32_t what) {
  T value{};
  return describe(handle, what, sizeof value, &value, nullptr) == 0 ? value : T{};
}

std::string ask_text(Describe describe, Handle handle, std::uint32_t what) {
  auto letters = ask<std::array<char, 1024>>(describe, handle, what);
  letters.back() = '\0';
  return std::string(trimmed(letters.data()));
}

template <class List, class... Arguments>
std::vector<Handle> handles(List list, Arguments... arguments) {
  constexpr std::uint32_t most = 256;
  std::vector<Handle> found(most);
  std::uint32_t count = 0;
  if (list(arguments..., most, found.data(), &count) != 0) return {};
  found.resize(std::min(count, most));
  return found;
}

std::string type_name(std::uint64_t type) {
  if ((type & type_gpu) != 0) return "gpu";
  return (type & type_cpu) != 0 ? "cpu" : "other";
}

}  // namespace

std::vector<OpenClDevice> opencl_devices() {
  // Never closed: drivers leave threads and exit handlers behind.
  static void* const library = dlopen("libOpenCL.so.1", RTLD_NOW | RTLD_LOCAL);
  if (library == nullptr) return {};
  const auto list_platforms = reinterpret_cast<ListPlatforms>(dlsym(library, "clGetPlatformIDs"));
  const auto list_devices = reinterpret_cast<ListDevices>(dlsym(library, "clGetDeviceIDs"));
  const auto of_platform = reinterpret_cast<Describe>(dlsym(library, "clGetPlatformInfo"));
  const auto of_device = reinterpret_cast<Describe>(dlsym(library, "clGetDeviceInfo"));
  if (!list_platforms || !list_devices || !of_platform || !of_device) return {};

  std::vector<OpenClDevice> devices;
  for (Handle platform : handles(list_platforms)) {
    for (Handle device : handles(list_devices, platform, every_type)) {
      devices.push_back({ask_text(of_device, device, device_name),
                         ask_text(of_platform, platform, platform_name),
                         ask_text(of_device, device, device_version),
                         type_name(ask<std::uint64_t>(of_device, device, device_type)),
                         ask<std::uint32_t>(of_device, device, device_compute_units),
                         ask<std::uint64_t>(of_device, device, device_memory)});
    }
  }
  return devices;
}

}  // namespace biotope
