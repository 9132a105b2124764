#include "compute/program.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "compute/program_cache.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace biotope::compute {
namespace {

using Reader = std::function<std::string(const std::string&)>;

void gather(const std::string& path, const Reader& read, std::set<std::string>& seen,
            std::string& source) {
  if (!seen.insert(path).second) return;
  int number = 0;
  source += fmt::format("#line 1 \"{}\"\n", path);
  const std::string text = read(path);
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (line.starts_with("#include \"")) {
      gather(std::string(split(line, '"').at(1)), read, seen, source);
      source += fmt::format("#line {} \"{}\"\n", number + 1, path);
    } else {
      source.append(line).append("\n");
    }
  }
}

}  // namespace

Program::Program(const Device& device, const std::string& source, const std::string& options)
    : device_(device),
      context_(nullptr, cl::api()->ReleaseContext),
      program_(nullptr, cl::api()->ReleaseProgram) {
  cl::Status status = cl::success;
  context_.reset(cl::api()->CreateContext(nullptr, 1, &device.handle, nullptr, nullptr, &status));
  device.require(status, "starting");
  const CachedBinary cached(
      joined({device.platform, device.name, device.version, device.driver, options, source}));
  if (build_from_binary(cached.read(), options)) return;
  build_from_source(source, options);
  cached.write(binary());
}

bool Program::build_from_binary(const std::string& binary, const std::string& options) {
  if (binary.empty()) return false;
  const char* bytes = binary.data();
  const cl::Size size = binary.size();
  cl::Status status = cl::success;
  program_.reset(cl::api()->CreateProgramWithBinary(context(), 1, &device_.handle, &size, &bytes,
                                                    nullptr, &status));
  return status == cl::success &&
         cl::api()->BuildProgram(program_.get(), 1, &device_.handle, options.c_str(), nullptr,
                                 nullptr) == cl::success;
}

void Program::build_from_source(const std::string& source, const std::string& options) {
  const char* text = source.c_str();
  cl::Status status = cl::success;
  program_.reset(cl::api()->CreateProgramWithSource(context(), 1, &text, nullptr, &status));
  device_.require(status, "reading the kernels");
  status = cl::api()->BuildProgram(program_.get(), 1, &device_.handle, options.c_str(), nullptr,
                                   nullptr);
  if (status == cl::success) return;
  const std::string log = cl::ask_text(cl::api()->GetProgramBuildInfo, program_.get(),
                                       device_.handle, cl::program_build_log);
  throw DeviceError(fmt::format("{} cannot compile the kernels (error {}):\n{}", device_.title(),
                                status, trimmed(log).substr(0, 4000)));
}

std::string Program::binary() const {
  const cl::Describe about = cl::api()->GetProgramInfo;
  std::string bytes(cl::ask<cl::Size>(about, program_.get(), cl::program_binary_sizes), '\0');
  char* place = bytes.data();
  const cl::Status status = about(program_.get(), cl::program_binaries, sizeof place,
                                  static_cast<void*>(&place), nullptr);
  return status == cl::success ? bytes : "";
}

Owned Program::kernel(const std::string& name) const {
  cl::Status status = cl::success;
  Owned made(cl::api()->CreateKernel(program_.get(), name.c_str(), &status),
             cl::api()->ReleaseKernel);
  device_.require(status, "loading the kernel " + name);
  return made;
}

std::vector<std::string> Program::kernel_names() const {
  const std::string list =
      cl::ask_text(cl::api()->GetProgramInfo, program_.get(), cl::program_kernel_names);
  const std::vector<std::string_view> names = split(list, ';');
  return {names.begin(), names.end()};
}

std::size_t Program::largest_group() const {
  std::size_t largest = device_.largest_group;
  for (const std::string& name : kernel_names()) {
    largest =
        std::min(largest, cl::ask<cl::Size>(cl::api()->GetKernelWorkGroupInfo, kernel(name).get(),
                                            device_.handle, cl::kernel_largest_group));
  }
  return largest;
}

std::string gather_source(const std::string& path, const Reader& read) {
  std::set<std::string> seen;
  std::string source;
  gather(path, read, seen, source);
  return source;
}

}  // namespace biotope::compute
