// The functions of OpenCL 1.2 that we call. They are looked up at run time, so that Biotope starts
// without OpenCL, and uses a driver that is installed later.
#pragma once

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <memory>
#include <string>
#include <type_traits>

namespace biotope::compute::cl {

/// Each member is OpenCL's function of that name, less its "cl".
struct Api {
  /// Null, and `is_complete` false, if the library lacks it.
  void* find(const char* name);

  void* library = nullptr;
  bool is_complete = true;

#define FUNCTION(name) decltype(&cl##name) name = reinterpret_cast<decltype(name)>(find("cl" #name))
  FUNCTION(GetPlatformIDs);
  FUNCTION(GetPlatformInfo);
  FUNCTION(GetDeviceIDs);
  FUNCTION(GetDeviceInfo);
  FUNCTION(CreateContext);
  FUNCTION(CreateCommandQueue);
  FUNCTION(CreateProgramWithSource);
  FUNCTION(CreateProgramWithBinary);
  FUNCTION(BuildProgram);
  FUNCTION(GetProgramInfo);
  FUNCTION(GetProgramBuildInfo);
  FUNCTION(CreateKernel);
  FUNCTION(GetKernelWorkGroupInfo);
  FUNCTION(SetKernelArg);
  FUNCTION(CreateBuffer);
  FUNCTION(EnqueueNDRangeKernel);
  FUNCTION(EnqueueReadBuffer);
  FUNCTION(EnqueueWriteBuffer);
  FUNCTION(EnqueueCopyBuffer);
  FUNCTION(EnqueueFillBuffer);
  FUNCTION(Flush);
  FUNCTION(Finish);
  FUNCTION(GetEventProfilingInfo);
  FUNCTION(ReleaseContext);
  FUNCTION(ReleaseCommandQueue);
  FUNCTION(ReleaseProgram);
  FUNCTION(ReleaseKernel);
  FUNCTION(ReleaseMemObject);
  FUNCTION(ReleaseEvent);
#undef FUNCTION
};

/// Null if OpenCL 1.2 is not installed.
const Api* api();

/// An OpenCL object with the function that releases it.
template <class Handle>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, cl_int (*)(Handle)>;

/// `ask<T>(api()->GetDeviceInfo, device, query)`. Zero if there is no answer.
template <class T, class Function, class... Subject>
T ask(Function describe, Subject... subject) {
  T value{};
  return describe(subject..., sizeof value, &value, nullptr) == CL_SUCCESS ? value : T{};
}

template <class Function, class... Subject>
std::string ask_text(Function describe, Subject... subject) {
  std::size_t size = 0;
  if (describe(subject..., 0, nullptr, &size) != CL_SUCCESS) return "";
  std::string text(size, '\0');
  describe(subject..., size, text.data(), nullptr);
  return text.substr(0, text.find('\0'));
}

}  // namespace biotope::compute::cl
