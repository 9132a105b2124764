#pragma once

#include <CL/cl.h>

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace biotope::ocean::test {

/// The text of these headers and of all that they include, each once.
std::string gather_source(const std::vector<std::string>& headers);

/// Every header of the ocean's rules, as it is included.
std::vector<std::string> rule_headers();

/// A program built as OpenCL C 1.2 on PoCL. Any failure throws, with the compiler's log.
class PoclProgram {
 public:
  explicit PoclProgram(const std::string& source);

  /// Runs `items` work items. Every argument is a buffer, which is copied there and back.
  void run(const std::string& kernel, std::size_t items,
           const std::vector<std::span<std::byte>>& buffers) const;

 private:
  template <class Handle>
  using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, cl_int (*)(Handle)>;

  Owned<cl_context> context_{nullptr, clReleaseContext};
  Owned<cl_command_queue> queue_{nullptr, clReleaseCommandQueue};
  Owned<cl_program> program_{nullptr, clReleaseProgram};
};

}  // namespace biotope::ocean::test
