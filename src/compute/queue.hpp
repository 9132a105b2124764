#pragma once

#include <deque>
#include <map>
#include <span>

#include "compute/program.hpp"
#include "core/world/world.hpp"

namespace biotope::compute {

/// Memory on a device.
class Buffer {
 public:
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  friend class Queue;
  cl::Owned<cl_mem> memory_ = {nullptr, nullptr};
  std::size_t bytes_ = 0;
  std::uint64_t serial_ = 0;  ///< A driver may give a new buffer the handle of an old one.
};

/// Work for a device, done in order, with an account of it by name. All throws `DeviceError`.
class Queue {
 public:
  Queue(const Program& program, bool times_kernels);
  ~Queue();
  Queue(const Queue&) = delete;
  Queue& operator=(const Queue&) = delete;

  /// Every byte of it is `filler`.
  [[nodiscard]] Buffer allocate(std::size_t bytes, std::uint8_t filler = 0);
  void fill(const Buffer& buffer, std::uint8_t filler);
  void copy(const Buffer& from, std::size_t from_byte, const Buffer& to, std::size_t to_byte,
            std::size_t bytes);

  /// Returns at once. The kernel takes the buffers and then `value`, in groups of `group` items.
  void launch(const char* kernel, std::size_t groups, std::size_t group,
              std::span<const Buffer> buffers, std::span<const std::byte> value);
  /// Has the device start on what is queued.
  void flush();

  /// These two wait, and count `first` in elements. The bytes are put down to `account`.
  template <class T>
  void write(const char* account, const Buffer& to, std::size_t first, std::span<T> values) {
    write_bytes(account, to, first * sizeof(T), std::as_bytes(values));
  }
  template <class T>
  void read(const char* account, const Buffer& from, std::size_t first, std::span<T> values) {
    read_bytes(account, from, first * sizeof(T), std::as_writable_bytes(values));
  }

  /// Kernels and accounts in order of first use.
  [[nodiscard]] std::vector<PhaseTime> profile() const {
    return {profile_.begin(), profile_.end()};
  }

 private:
  struct Kernel {
    cl::Owned<cl_kernel> handle;
    std::vector<std::uint64_t> bound;  ///< The serials of the buffers that it has been given.
    PhaseTime* account;
  };
  struct Timing {
    cl::Owned<cl_event> event;
    PhaseTime* account;
  };

  cl_int enqueue_fill(const Buffer& buffer, std::uint8_t filler);
  void write_bytes(const char* account, const Buffer& to, std::size_t offset,
                   std::span<const std::byte> bytes);
  void read_bytes(const char* account, const Buffer& from, std::size_t offset,
                  std::span<std::byte> bytes);
  /// Waits for all that is queued, then does and times the copying.
  void transfer(const char* account, std::size_t bytes, const std::function<cl_int()>& copying);
  PhaseTime& account_for(std::string_view name);
  Kernel& kernel_named(const char* name);

  const Program& program_;
  const Device& device_;
  const cl::Api& cl_;
  bool times_kernels_;
  cl::Owned<cl_command_queue> queue_;
  std::map<std::string, Kernel, std::less<>> kernels_;
  std::deque<PhaseTime> profile_;
  std::vector<Timing> timings_;
  std::uint64_t last_serial_ = 0;
};

}  // namespace biotope::compute
