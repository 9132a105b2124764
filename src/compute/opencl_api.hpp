// The part of OpenCL 1.2's binary interface that we call. It is declared here and looked up at run
// time, so that Biotope builds and starts without OpenCL, and uses a driver installed later. A test
// holds the numbers to Khronos's header.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

namespace biotope::compute::cl {

using Handle = void*;
using Status = std::int32_t;
using Count = std::uint32_t;
using Bits = std::uint64_t;
using Size = std::size_t;

enum : Status {
  success = 0,
  allocation_failure = -4,
  out_of_resources = -5,
  out_of_host_memory = -6,
  invalid_buffer_size = -61,
};

/// What can be asked of an object.
enum Query : std::uint32_t {
  platform_name = 0x0902,
  device_type = 0x1000,
  device_compute_units = 0x1002,
  device_largest_group = 0x1004,
  device_largest_buffer = 0x1010,
  device_float_config = 0x101B,
  device_memory = 0x101F,
  device_name = 0x102B,
  driver_version = 0x102D,
  device_version = 0x102F,
  device_shares_memory = 0x1035,
  program_binary_sizes = 0x1165,
  program_binaries = 0x1166,
  program_kernel_names = 0x1168,
  program_build_log = 0x1183,
  kernel_largest_group = 0x11B0,
  command_start = 0x1282,
  command_end = 0x1283,
};

enum : Bits {
  type_cpu = 1 << 1,
  type_gpu = 1 << 2,
  every_type = 0xFFFFFFFF,
  exact_divide_and_root = 1 << 7,
  queue_profiling = 1 << 1,
  read_and_write = 1 << 0,
};

using Describe = Status (*)(Handle, Query, Size, void*, Size*);
using DescribeOnDevice = Status (*)(Handle, Handle, Query, Size, void*, Size*);
using Release = Status (*)(Handle);

/// Each is OpenCL's function of that name, less its "cl".
struct Api {
  Status (*GetPlatformIDs)(Count, Handle*, Count*);
  Status (*GetDeviceIDs)(Handle, Bits, Count, Handle*, Count*);
  Handle (*CreateContext)(const void*, Count, const Handle*, void*, void*, Status*);
  Handle (*CreateCommandQueue)(Handle, Handle, Bits, Status*);
  Handle (*CreateProgramWithSource)(Handle, Count, const char**, const Size*, Status*);
  Handle (*CreateProgramWithBinary)(Handle, Count, const Handle*, const Size*, const char**,
                                    Status*, Status*);
  Status (*BuildProgram)(Handle, Count, const Handle*, const char*, void*, void*);
  Handle (*CreateKernel)(Handle, const char*, Status*);
  Status (*SetKernelArg)(Handle, Count, Size, const void*);
  Handle (*CreateBuffer)(Handle, Bits, Size, void*, Status*);
  Status (*EnqueueNDRangeKernel)(Handle, Handle, Count, const Size*, const Size*, const Size*,
                                 Count, const Handle*, Handle*);
  Status (*EnqueueReadBuffer)(Handle, Handle, Count, Size, Size, void*, Count, const Handle*,
                              Handle*);
  Status (*EnqueueWriteBuffer)(Handle, Handle, Count, Size, Size, const void*, Count, const Handle*,
                               Handle*);
  Status (*EnqueueCopyBuffer)(Handle, Handle, Handle, Size, Size, Size, Count, const Handle*,
                              Handle*);
  Status (*EnqueueFillBuffer)(Handle, Handle, const void*, Size, Size, Size, Count, const Handle*,
                              Handle*);
  Status (*Flush)(Handle);
  Status (*Finish)(Handle);
  Describe GetPlatformInfo, GetDeviceInfo, GetProgramInfo, GetEventProfilingInfo;
  DescribeOnDevice GetProgramBuildInfo, GetKernelWorkGroupInfo;
  Release ReleaseContext, ReleaseCommandQueue, ReleaseProgram, ReleaseKernel, ReleaseMemObject,
      ReleaseEvent;
};

/// Null if OpenCL 1.2 is not installed.
const Api* api();

/// `ask<T>(api()->GetDeviceInfo, device, query)`. Zero if there is no answer.
template <class T, class Function, class... Subject>
T ask(Function describe, Subject... subject) {
  T value{};
  return describe(subject..., sizeof value, &value, nullptr) == success ? value : T{};
}

template <class Function, class... Subject>
std::string ask_text(Function describe, Subject... subject) {
  Size size = 0;
  if (describe(subject..., 0, nullptr, &size) != success) return "";
  std::string text(size, '\0');
  describe(subject..., size, text.data(), nullptr);
  return text.substr(0, text.find('\0'));
}

}  // namespace biotope::compute::cl
