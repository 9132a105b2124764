#pragma once

#include <functional>
#include <string>

#include "compute/devices.hpp"

namespace biotope::compute {

/// Kernels compiled for one device, which any number of queues may share.
class Program {
 public:
  /// Takes the binary from the user's cache if it can. Throws `DeviceError` with the compiler's
  /// words if the device cannot build it.
  Program(const Device& device, const std::string& source, const std::string& options);

  [[nodiscard]] const Device& device() const { return device_; }
  [[nodiscard]] cl_context context() const { return context_.get(); }
  [[nodiscard]] cl::Owned<cl_kernel> kernel(const std::string& name) const;
  [[nodiscard]] std::vector<std::string> kernel_names() const;
  /// The most work-items in a group with which every kernel can run.
  [[nodiscard]] std::size_t largest_group() const;

 private:
  bool build_from_binary(const std::string& binary, const std::string& options);
  void build_from_source(const std::string& source, const std::string& options);
  [[nodiscard]] std::string binary() const;

  const Device& device_;
  cl::Owned<cl_context> context_;
  cl::Owned<cl_program> program_;
};

/// One text from a file and all that it includes in quotes, each once. Drivers differ in how they
/// search for files, and an installed program has none.
std::string gather_source(const std::string& path,
                          const std::function<std::string(const std::string&)>& read);

}  // namespace biotope::compute
