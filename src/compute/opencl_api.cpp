#include "compute/opencl_api.hpp"

#include <dlfcn.h>

#include <optional>
#include <type_traits>

namespace biotope::compute::cl {
namespace {

std::optional<Api> load() {
  // A tool such as Oclgrind puts its own functions in the process, and those come first. The
  // library is never closed: drivers leave threads and exit handlers behind.
  void* library = RTLD_DEFAULT;
  if (dlsym(library, "clGetPlatformIDs") == nullptr) {
    library = dlopen("libOpenCL.so.1", RTLD_NOW | RTLD_LOCAL);
    if (library == nullptr) return std::nullopt;
  }
  Api found{};
  bool is_whole = true;
  const auto find = [&](auto& function, const char* name) {
    function = reinterpret_cast<std::remove_reference_t<decltype(function)>>(dlsym(library, name));
    is_whole &= function != nullptr;
  };
  find(found.GetPlatformIDs, "clGetPlatformIDs");
  find(found.GetDeviceIDs, "clGetDeviceIDs");
  find(found.CreateContext, "clCreateContext");
  find(found.CreateCommandQueue, "clCreateCommandQueue");
  find(found.CreateProgramWithSource, "clCreateProgramWithSource");
  find(found.CreateProgramWithBinary, "clCreateProgramWithBinary");
  find(found.BuildProgram, "clBuildProgram");
  find(found.CreateKernel, "clCreateKernel");
  find(found.SetKernelArg, "clSetKernelArg");
  find(found.CreateBuffer, "clCreateBuffer");
  find(found.EnqueueNDRangeKernel, "clEnqueueNDRangeKernel");
  find(found.EnqueueReadBuffer, "clEnqueueReadBuffer");
  find(found.EnqueueWriteBuffer, "clEnqueueWriteBuffer");
  find(found.EnqueueCopyBuffer, "clEnqueueCopyBuffer");
  find(found.EnqueueFillBuffer, "clEnqueueFillBuffer");
  find(found.Flush, "clFlush");
  find(found.Finish, "clFinish");
  find(found.GetPlatformInfo, "clGetPlatformInfo");
  find(found.GetDeviceInfo, "clGetDeviceInfo");
  find(found.GetProgramInfo, "clGetProgramInfo");
  find(found.GetEventProfilingInfo, "clGetEventProfilingInfo");
  find(found.GetProgramBuildInfo, "clGetProgramBuildInfo");
  find(found.GetKernelWorkGroupInfo, "clGetKernelWorkGroupInfo");
  find(found.ReleaseContext, "clReleaseContext");
  find(found.ReleaseCommandQueue, "clReleaseCommandQueue");
  find(found.ReleaseProgram, "clReleaseProgram");
  find(found.ReleaseKernel, "clReleaseKernel");
  find(found.ReleaseMemObject, "clReleaseMemObject");
  find(found.ReleaseEvent, "clReleaseEvent");
  return is_whole ? std::optional(found) : std::nullopt;
}

}  // namespace

const Api* api() {
  static const std::optional<Api> loaded = load();
  return loaded ? &*loaded : nullptr;
}

}  // namespace biotope::compute::cl
