#pragma once

#include <cmath>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace biotope {

/// The most that a genome, script or map may weigh.
inline constexpr std::size_t max_input_bytes = std::size_t{64} << 20;

/// Calls `task(0)` to `task(tasks - 1)` in any order, on up to `threads` threads, and waits for
/// them all.
using ParallelFor = std::function<void(int threads, std::size_t tasks,
                                       const std::function<void(std::size_t)>& task)>;

/// All that `core` and the worlds ask of the machine that they run on. This base class needs no
/// operating system: it has one thread, no limit on memory, no files, no other programs and no
/// plugins.
class OperatingSystem {
 public:
  static constexpr std::size_t page_bytes = 4096;

  virtual ~OperatingSystem() = default;

  /// How many cores this process may use.
  [[nodiscard]] virtual int cores() const { return 1; }
  /// Empty if there are no threads to be had.
  [[nodiscard]] virtual ParallelFor thread_pool(int /*threads*/) const { return {}; }

  /// The most bytes that this process may use.
  [[nodiscard]] virtual double memory_limit() const { return INFINITY; }
  /// A large block of zeros that starts on a page. `bytes` is a multiple of `page_bytes`.
  [[nodiscard]] virtual std::byte* allocate_pages(std::size_t bytes) const;
  virtual void free_pages(std::byte* start, std::size_t bytes) const noexcept;

  /// Whether something other than a folder is there, such as a file or a pipe.
  [[nodiscard]] virtual bool has_file(const std::string& /*path*/) const { return false; }
  [[nodiscard]] virtual std::vector<std::string> file_names(const std::string& /*folder*/) const {
    return {};
  }
  /// The same however the file was named.
  [[nodiscard]] virtual std::string canonical_path(const std::string& path) const { return path; }
  /// Throws `InputError` if it cannot be read, or is larger than `limit` bytes.
  [[nodiscard]] virtual std::string file_bytes(const std::string& path, std::size_t limit) const;

  /// What another program prints when it is given `input`. Nothing if it cannot be started.
  [[nodiscard]] virtual std::optional<std::string> program_output(
      const std::vector<std::string>& /*words*/, const std::string& /*input*/) const {
    return {};
  }

  /// Loads the user's plugins, and gives the function that `BIOTOPE_PLUGIN` defines in each.
  [[nodiscard]] virtual std::vector<void*> plugin_entries() const { return {}; }
};

const OperatingSystem& operating_system();
/// Call before any world is made. A program that links `system` has Linux set for it as it starts.
void set_operating_system(const OperatingSystem& system) noexcept;

}  // namespace biotope
