#include "worlds/ocean/opencl/pocl.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <set>
#include <stdexcept>

#include "core/text.hpp"

// PoCL's compiler never frees its memory.
extern "C" const char* __lsan_default_options() {  // NOLINT: the sanitizer chooses the name.
  return "detect_leaks=0";
}

namespace biotope::ocean::test {
namespace {

std::string path_of(const std::string& header) {
  const char* folder = header.starts_with("core/")    ? "src"
                       : header.starts_with("ocean/") ? "src/worlds"
                                                      : "tests";
  return fmt::format("{}/{}/{}", PROJECT_FOLDER, folder, header);
}

/// PoCL's own -I fails on a folder with a space in its name.
void gather(const std::string& header, std::set<std::string>& seen, std::string& source) {
  if (!seen.insert(header).second) return;
  const std::string text = read_text_file(path_of(header));
  for (const std::string_view line : split(text, '\n')) {
    if (line.starts_with("#include \"")) {
      gather(std::string(split(line, '"').at(1)), seen, source);
    } else {
      source.append(line).append("\n");
    }
  }
}

void require(cl_int status, std::string_view what) {
  if (status != CL_SUCCESS) throw std::runtime_error(fmt::format("OpenCL {}: {}", status, what));
}

cl_device_id pocl_device() {
  setenv("POCL_CACHE_DIR", KERNEL_CACHE, 0);
  std::array<cl_platform_id, 16> platforms{};
  cl_uint count = 0;
  clGetPlatformIDs(platforms.size(), platforms.data(), &count);
  for (cl_platform_id platform : std::span(platforms).first(std::min<cl_uint>(count, 16))) {
    std::array<char, 256> name{};
    clGetPlatformInfo(platform, CL_PLATFORM_NAME, name.size() - 1, name.data(), nullptr);
    if (std::string_view(name.data()) != "Portable Computing Language") continue;
    cl_device_id device = nullptr;
    require(clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, nullptr), "finding a device");
    return device;
  }
  throw std::runtime_error("PoCL was not found. Install the package pocl-opencl-icd.");
}

std::string build_log(cl_program program, cl_device_id device) {
  std::size_t size = 0;
  clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, 0, nullptr, &size);
  std::string log(size, ' ');
  clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, size, log.data(), nullptr);
  return log;
}

}  // namespace

std::string gather_source(const std::vector<std::string>& headers) {
  std::set<std::string> seen;
  std::string source;
  for (const std::string& header : headers) gather(header, seen, source);
  return source;
}

std::vector<std::string> rule_headers() {
  std::vector<std::string> headers;
  for (const auto& file : std::filesystem::directory_iterator(path_of("ocean/rules"))) {
    if (file.path().extension() == ".h") {
      headers.push_back("ocean/rules/" + file.path().filename().string());
    }
  }
  std::ranges::sort(headers);
  return headers;
}

PoclProgram::PoclProgram(const std::string& source) {
  cl_device_id device = pocl_device();
  cl_int status = CL_SUCCESS;
  context_.reset(clCreateContext(nullptr, 1, &device, nullptr, nullptr, &status));
  require(status, "creating a context");
  queue_.reset(clCreateCommandQueue(context_.get(), device, 0, &status));
  require(status, "creating a queue");
  const char* text = source.c_str();
  program_.reset(clCreateProgramWithSource(context_.get(), 1, &text, nullptr, &status));
  require(status, "creating a program");
  status = clBuildProgram(program_.get(), 1, &device,
                          "-cl-std=CL1.2 -cl-fp32-correctly-rounded-divide-sqrt -Werror", nullptr,
                          nullptr);
  require(status, build_log(program_.get(), device));
}

void PoclProgram::run(const std::string& kernel, std::size_t items,
                      const std::vector<std::span<std::byte>>& buffers) const {
  cl_int status = CL_SUCCESS;
  const Owned<cl_kernel> entry(clCreateKernel(program_.get(), kernel.c_str(), &status),
                               clReleaseKernel);
  require(status, kernel);
  std::vector<Owned<cl_mem>> copies;
  for (const std::span<std::byte> buffer : buffers) {
    cl_mem copy =
        clCreateBuffer(context_.get(), CL_MEM_COPY_HOST_PTR, buffer.size(), buffer.data(), &status);
    require(status, "creating a buffer");
    const auto index = static_cast<cl_uint>(copies.size());
    copies.emplace_back(copy, clReleaseMemObject);
    require(clSetKernelArg(entry.get(), index, sizeof(cl_mem), static_cast<const void*>(&copy)),
            "setting an argument");
  }
  const std::size_t group = 1;
  require(clEnqueueNDRangeKernel(queue_.get(), entry.get(), 1, nullptr, &items, &group, 0, nullptr,
                                 nullptr),
          "running " + kernel);
  for (std::size_t i = 0; i < buffers.size(); ++i) {
    require(clEnqueueReadBuffer(queue_.get(), copies[i].get(), CL_TRUE, 0, buffers[i].size(),
                                buffers[i].data(), 0, nullptr, nullptr),
            "reading a buffer");
  }
}

}  // namespace biotope::ocean::test
